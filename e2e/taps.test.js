// The second half of a double tap does nothing, and every other tap counts.

import assert from "node:assert/strict";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import {
  centreOf,
  goTo,
  jump,
  LAPTOP,
  PHONE,
  position,
  press,
  skip,
  stopClock,
  text,
  visit,
  withAnimationsStopped,
  withPage,
} from "./harness.js";
import { written } from "./program.js";

const lesson = written("play", "lesson.html");

/**
 * Taps a control twice, and the second tap must change nothing. The page's clock must be
 * stopped.
 */
async function assertActsOnce(page, selector) {
  await page.tap(selector, { trial: true });
  const spot = await centreOf(page, selector);
  const tap = async () => {
    await page.touchscreen.tap(...spot);
    return text(page, "body");
  };
  const before = await text(page, "body");
  await withAnimationsStopped(page, async () => {
    const afterOne = await tap();
    assert.notEqual(afterOne, before, selector);
    assert.equal(await tap(), afterOne, selector);
  });
}

/** Clicks where a control is, whatever covers it, and then moves stopped animations on by a pause. */
async function clickThenPause(page, selector, pause) {
  await page.mouse.click(...(await centreOf(page, selector)));
  await page.evaluate(
    (ms) => document.getAnimations().forEach((animation) => (animation.currentTime += ms)),
    pause,
  );
}

test("the second tap of a double tap does nothing", () =>
  visit(lesson, PHONE, async (page) => {
    await stopClock(page);
    const tapTwice = (selector) => assertActsOnce(page, selector);
    for (const [step, { tasks }] of STEPS.entries()) {
      await goTo(page, `lesson-${step + 1}`);
      for (const { moves } of tasks) {
        await (moves ? skip(page) : tapTwice("#tell"));
        await tapTwice("#onward");
      }
    }
    await goTo(page, "-3 1 4 -7 -2 5");
    for (const selector of [".solution .reveal", "#language", "#toggle"]) await tapTwice(selector);
  }));

test("a double tap makes one jump, and leaves a win on show", () =>
  visit(written("explain 1 2 3 0 3 5", "sample.html"), PHONE, async (page) => {
    await stopClock(page);
    await jump(page, "LL");
    await press(page, "main > .tabs button:nth-child(2)");
    await assertActsOnce(page, '#neighbours button:has-text("parent")');
    for (const last of [".landing >> nth=1", '.piece[data-at="3"]']) {
      await press(page, '.piece[data-at="1"]');
      await assertActsOnce(page, last);
      assert.match(await text(page, "#status"), /Solved in 4/);
      await press(page, "#undo");
    }
    await page.dblclick('.piece[data-at="1"]');
    assert.match(await text(page, "#status"), /^It can jump/);
  }));

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${device}, a quick player's clicks all count`, () =>
    withPage("0 1 20 18 19 20", options, async (page) => {
      await stopClock(page);
      await withAnimationsStopped(page, async () => {
        for (const [address, jumps, end] of [
          ["0 1 20 18 19 20", 18, "18 19 20"],
          ["lesson-6", 4, "12 15 17"],
        ]) {
          await goTo(page, address);
          for (let click = 0; click < 2 * jumps; click++) {
            await clickThenPause(page, `.piece >> nth=${click % 2}`, 300);
          }
          assert.equal(await position(page), end);
        }
      });
    }));

  test(`on a ${device}, a click on the next control counts at once`, () =>
    withPage("0 1 20 18 19 20", options, async (page) => {
      await stopClock(page);
      await press(page, "#toggle");
      const [pause, back] = [
        await page.locator("#toggle").boundingBox(),
        await page.locator("#back").boundingBox(),
      ];
      await withAnimationsStopped(page, async () => {
        const y = pause.y + pause.height / 2;
        const [onPause, onBack] = [pause.x + pause.width - 4, back.x + 4];
        for (const [x, expected] of [
          [onPause, ["1", "Play"]],
          [onBack, ["0", "Play"]],
          [onPause, ["1", "Pause"]],
        ]) {
          await page.mouse.click(x, y);
          assert.deepEqual(await page.locator("#made, #toggle").allInnerTexts(), expected);
        }
      });
    }));
}
