// Choosing what the page shows: typing, the address, the language and what is hidden.

import assert from "node:assert/strict";
import { utimesSync } from "node:fs";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import {
  goTo,
  jump,
  named,
  navigate,
  PHONE,
  position,
  SAMPLE,
  text,
  trihop,
  visit,
} from "./harness.js";
import { generated, written } from "./program.js";

const lesson = written("play", "lesson.html");
const sample = written(`play ${SAMPLE}`, "sample.html");

async function type(page, puzzle) {
  await page.fill("#puzzle", puzzle);
  await page.keyboard.press("Enter");
}

test("from `play`, each answer is hidden until it is asked for", () =>
  visit(sample, {}, async (page) => {
    await page.keyboard.press("n");
    assert.equal(await position(page), "1 2 3");
    for (const [secret, holder] of [
      ["YES: 2 jumps", ".solution"],
      ["meeting point", "#tree"],
      ["left child", "#neighbours"],
      ["gcd", "#invariants"],
    ]) {
      assert.ok(
        !(await text(page, "body")).includes(secret) && !(await page.title()).includes(secret),
      );
      await page.click(`${holder} .reveal`);
      assert.ok((await text(page, holder)).includes(secret));
    }
  }));

test("`play --step` opens that step, wherever the reader left off", () =>
  visit(`${lesson}#lesson-3`, {}, async (page) => {
    for (const step of [7, STEPS.length]) {
      await page.goto(written(`play --step ${step}`, `step-${step}.html`));
      assert.equal(await text(page, ".steps [aria-current=true] b"), `${step}`);
    }
  }));

test("Back returns to where the page opened, even after a reload", () =>
  visit(lesson, {}, async (page) => {
    await goTo(page, "lesson-2");
    await page.reload();
    await navigate(page, () => page.goBack());
    assert.equal(await text(page, ".steps [aria-current=true] b"), "1");
  }));

test("an open tab keeps its puzzle when the file is written again", () =>
  visit(written(`play ${SAMPLE}`), {}, async (page) => {
    written("play --step 7");
    await page.reload();
    assert.equal(await page.inputValue("#puzzle"), "1 2 3   0 3 5");
  }));

test("a typed puzzle goes into the address, and Back and reload work", () =>
  visit(sample, {}, async (page) => {
    await jump(page, "R");
    await navigate(page, () => type(page, "（−３，１，４）（−７，−２，５）"));
    assert.deepEqual(
      [new URL(page.url()).hash, await position(page)],
      ["#-3,1,4,-7,-2,5", "-3 1 4"],
    );
    await navigate(page, () => page.goBack());
    assert.equal(await position(page), "1 3 4");
    await navigate(page, () => page.goForward());
    await page.reload();
    assert.equal(await position(page), "-3 1 4");
  }));

test("Open goes to a puzzle's start, and Undo brings back the game that was there", () =>
  visit(`${sample}#1,2,3,0,3,5`, {}, async (page) => {
    await jump(page, "LR");
    await type(page, SAMPLE);
    assert.equal(await position(page), "1 2 3");
    await page.click("#undo");
    assert.equal(await position(page), "0 3 5");
    await goTo(page, "0 1 3 1 3 4");
    await navigate(page, () => type(page, SAMPLE));
    assert.equal(await position(page), "1 2 3");
  }));

test("a whole puzzle in the box is replaced, and half of one is added to", () =>
  visit(sample, PHONE, async (page) => {
    const holds = async (expected) => assert.equal(await page.inputValue("#puzzle"), expected);
    for (const gesture of ["tap", "click"]) {
      await page.locator("#puzzle")[gesture]();
      await page.keyboard.type("0 1 3 ");
      await page.locator("#puzzle").blur();
      await page.locator("#puzzle")[gesture]();
      await page.keyboard.type("1 3 4");
      await holds("0 1 3 1 3 4");
      await page.locator("#puzzle").blur();
    }
    await page.focus("#puzzle");
    for (const key of ["ControlOrMeta+c", "End", "ControlOrMeta+v"]) await page.keyboard.press(key);
    await holds("0 1 3 1 3 4");
  }));

test("Open hides what was revealed", () =>
  visit(sample, {}, async (page) => {
    for (const holder of [".solution", "#tree"]) await page.click(`${holder} .reveal`);
    await named(page, "Open").click();
    assert.equal(await page.locator(".reveal").count(), 4);
  }));

test("what is typed after an entry is not joined to it", () =>
  visit(sample, {}, async (page) => {
    const clickAndType = async (box, words) => {
      await page.click(box);
      await page.keyboard.type(`${words}\n`);
    };
    for (const start of ["0 1 4", "2 5 7"]) {
      await clickAndType("#puzzle", `${start} 1 2 5`);
      await page.waitForSelector(`.piece[data-at="${start.at(-1)}"]`);
      assert.equal(await position(page), start);
    }
    await goTo(page, "lesson-7");
    for (const guess of [1, 2]) {
      await clickAndType("#guess", guess);
      assert.match(await text(page, ".reply"), new RegExp(`Not ${guess}\\.`));
    }
  }));

test("after leaving and coming back, the board and the slider agree", () =>
  visit(written(`explain ${SAMPLE}`), {}, async (page) => {
    await page.click("#step");
    await page.goto(lesson);
    await page.goBack();
    assert.equal(
      await position(page),
      trihop(`route --at ${await page.inputValue("#slider")} ${SAMPLE}`),
    );
  }));

test("bad text, typed or in the address, stays text and loses nothing", () =>
  visit(sample, {}, async (page) => {
    await jump(page, "R");
    const refuses = async (bad, cause) => {
      assert.match(await text(page, ".refusal"), cause);
      assert.deepEqual(
        [await position(page), await page.inputValue("#puzzle"), await page.locator("img").count()],
        ["1 3 4", bad, 0],
      );
    };
    await type(page, "1,000 2,000 3,000");
    await refuses("1,000 2,000 3,000", /thousands commas/);
    await page.click("#language");
    await refuses("1,000 2,000 3,000", /千位分隔符/);
    for (const [address, cause] of [
      ["<img/src=x>", /<img\/src=x>/],
      ["1,2,3,0,3,5%", /5%/],
      ["1,2,3,0,3+5", /3\+5/],
      ["1,2,3,0,3,5&6", /5&6/],
      ["lesson-99", /lesson-99/],
    ]) {
      await goTo(page, address);
      await refuses(address, cause);
    }
  }));

test("a random puzzle has the chosen length", () =>
  visit(sample, {}, async (page) => {
    await page.selectOption("select", "20");
    await navigate(page, () => named(page, "Random").click());
    assert.equal(
      trihop("solve", new URL(page.url()).hash.slice(1).replaceAll(",", " ")),
      "YES\n20",
    );
  }));

test("a Fibonacci puzzle of 1,000 digits can be typed and played", () =>
  visit(sample, {}, async (page) => {
    const [puzzle] = generated("--family fibonacci --limit 9e999");
    await navigate(page, () => type(page, puzzle));
    await page.click(".solution .reveal");
    await page.click("#tree .reveal");
    assert.equal(
      await text(page, "#answer"),
      `${trihop(`solve ${puzzle}`).replace("\n", ": ")} jumps`,
    );
    await page.fill("#slider", "5000");
    assert.equal(await position(page), trihop(`route --at 5000 ${puzzle}`));
  }));

test("the language is the browser's, unless the command or the reader chose", async () => {
  const chinese = written("play --lang zh", "chinese.html");
  for (const [url, locale, title, other] of [
    [lesson, "zh-TW", "跳跳棋", "Three checkers"],
    [lesson, "de", "Three checkers", "跳跳棋"],
    [chinese, "en", "跳跳棋", "Three checkers"],
  ]) {
    await visit(url, { locale }, async (page) => {
      assert.equal(await page.title(), title);
      await page.click("#language");
      await page.reload();
      assert.equal(await page.title(), other);
    });
  }
});

test("a switch of language on one page does not overrule the command of another", () =>
  visit(written(`explain ${SAMPLE} --lang zh`), {}, async (page) => {
    await page.click("#language");
    for (const [puzzle, file] of [
      [SAMPLE, "other.html"],
      ["0 1 3 1 3 4", "page.html"],
    ]) {
      await page.goto(written(`explain ${puzzle} --lang zh`, file));
      assert.equal(await page.title(), "跳跳棋");
    }
  }));

test("a switch of language does not overrule the next run of the same command", () => {
  const url = written("play --lang zh");
  utimesSync(new URL(url), 0, 1e9);
  return visit(url, {}, async (page) => {
    await page.click("#language");
    await page.goto(written("play --lang zh"));
    assert.equal(await page.title(), "跳跳棋");
  });
});
