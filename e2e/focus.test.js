// Whoever uses the keyboard can always see where it is.

import assert from "node:assert/strict";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import { goTo, jump, LAPTOP, SAMPLE, visit, withPage } from "./harness.js";
import { written } from "./program.js";

const lesson = written("play", "lesson.html");
/** A laptop's window at a zoom of 200%. */
const ZOOMED = { viewport: { width: 640, height: 325 } };

/** The focus has an outline, and some of what has it is on the screen and uncovered. */
async function assertFocusIsSeen(page, where) {
  const seen = await page.$eval(":focus", (focused) => {
    const { left, right, top, bottom } = focused.getBoundingClientRect();
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    return {
      outlined: [null, "::before"].some(
        (part) => getComputedStyle(focused, part).outlineStyle === "solid",
      ),
      onTop: focused.contains(document.elementFromPoint((left + right) / 2, y)),
    };
  });
  assert.deepEqual(seen, { outlined: true, onTop: true }, where);
}

for (const [size, options] of Object.entries({ large: LAPTOP, small: ZOOMED })) {
  test(`in a ${size} window, a key press never leaves the focus unseen`, () =>
    visit(lesson, options, async (page) => {
      await page.clock.install();
      const enter = async (selector) => {
        await page.press(selector, "Enter");
        await page.clock.runFor(20_000);
        await assertFocusIsSeen(page, `${selector} at ${page.url()}`);
      };
      await jump(page, "LR");
      await assertFocusIsSeen(page, "a task passed on the board");
      for (const [step, { tasks }] of STEPS.entries()) {
        await goTo(page, `lesson-${step + 1}`);
        for (const id of [...tasks.flatMap(() => ["tell", "onward"]), "again", "to-idea"]) {
          await enter(`#${id}`);
        }
      }
      await goTo(page, SAMPLE);
      await enter(".solution .reveal");
      for (const [tab, panel] of ["#tree", "#neighbours", "#invariants"].entries()) {
        if (size === "small") await enter(`main > .tabs :nth-child(${tab + 1})`);
        await enter(`${panel} .reveal`);
      }
    }));
}

test("the list of long numbers closes before it can cover the focus", () =>
  withPage(`0 1 ${10n ** 29n} 0 1 2`, {}, async (page) => {
    const isOpen = () => page.$eval("#in-full", (list) => list.open);
    for (const [keys, staysOpen] of [
      [["Escape"], false],
      [["Tab", "Escape"], false],
      [["Shift+Tab"], false],
      [["Tab", "ArrowDown"], true],
    ]) {
      await page.press("summary", "Enter");
      for (const key of keys) await page.keyboard.press(key);
      assert.equal(await isOpen(), staysOpen, `${keys}`);
      await assertFocusIsSeen(page, `${keys}`);
    }
    await page.click("dd");
    assert.ok(await isOpen());
    await page.click("h1");
    assert.ok(!(await isOpen()));
  }));
