// What the browser keeps of the lesson: across a reload, between tabs, and from an earlier page.

import assert from "node:assert/strict";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import { goTo, jump, position, press, reach, skip, text, visit } from "./harness.js";
import { written } from "./program.js";

const lesson = written("play");

async function assertOutlastsReload(page, where) {
  const before = await page.textContent("main");
  await page.reload();
  assert.equal(await page.textContent("main"), before, where);
}

test("a reload changes no word, after the student's own moves or after help", () =>
  visit(lesson, {}, async (page) => {
    await page.clock.install();
    for (const [task, moves, feedback] of [
      ["1.1", "RULR", /Solved in 4 jumps. There is a shorter route/],
      ["3.1", "LRU", /still 1 jump off/],
      ["4.1", "LLLLU", /Jumps tried: 5/],
    ]) {
      await reach(page, task);
      await jump(page, moves);
      await assertOutlastsReload(page, task);
      assert.match(await text(page, "main"), feedback);
    }
    await press(page, "#onward");
    await press(page, ".choices button");
    await assertOutlastsReload(page, "a wrong answer about the student's own table");
    await press(page, "#undo");
    assert.equal(await position(page), "-8 -6 4");

    await page.evaluate(() => localStorage.clear());
    for (const [step, { tasks }] of STEPS.entries()) {
      await goTo(page, `lesson-${step + 1}`);
      for (const index of tasks.keys()) {
        await skip(page);
        await assertOutlastsReload(page, `${step + 1}.${index + 1}`);
        await press(page, "#onward");
      }
    }
  }));

test("the page reopens at the last step, and a finished step's idea is one click away", () =>
  visit(lesson, {}, async (page) => {
    await page.clock.install();
    await reach(page, "5.4");
    await press(page, "#again");
    await page.goto("about:blank");
    await page.goto(lesson);
    assert.deepEqual(
      [await text(page, "#place"), await text(page, ".steps .done b")],
      ["Task 1 of 3", "5"],
    );
    await page.click("#to-idea");
    assert.match(await text(page, ".idea"), /lowest common ancestor/);
    assert.equal(await text(page, "#made"), "0");
  }));

test("an older tab takes up the later place, and does not overwrite it", () =>
  visit(lesson, {}, async (page) => {
    const [elsewhere, onTheStep] = [await page.context().newPage(), await page.context().newPage()];
    await elsewhere.goto(lesson);
    await onTheStep.goto(`${lesson}#lesson-9`);
    await page.clock.install();
    await reach(page, "9.3");
    // A write reaches other tabs a moment later.
    await elsewhere.waitForFunction(() => localStorage["trihop:lesson-9"]?.includes('"task":2'));
    await goTo(elsewhere, "lesson-9");
    await onTheStep.getByText(/^Task 3 of/).waitFor();
    await press(onTheStep, "#language");
    await page.reload();
    for (const tab of [page, elsewhere, onTheStep]) {
      assert.match(await text(tab, "#place"), /^\D+3\D/);
    }
  }));

/** Opens the page over what an earlier one stored. */
async function openOver(page, stored) {
  await page.evaluate((entries) => {
    for (const [name, value] of entries) localStorage.setItem(`trihop:${name}`, value);
  }, Object.entries(stored));
  await page.goto(lesson);
}

test("what the page of trihop 0.2 kept still opens, with no moves invented", () =>
  visit(lesson, {}, async (page) => {
    await openOver(page, {
      "language ": "zh-Hans",
      step: "lesson-4",
      "lesson-4 task": "1",
      "lesson-4 passed": "",
      "lesson-1 task": "0",
      "lesson-1 passed": "yes",
      "lesson-1 done": "yes",
    });
    assert.deepEqual(await page.locator("#place, .done b, .log td:first-child").allInnerTexts(), [
      "1",
      "第 2 题，共 4 题",
      "▸ 0 2 4",
    ]);
    await goTo(page, "lesson-1");
    assert.match(await text(page, ".reply"), /^两步就够/);
    assert.equal(await text(page, "#made"), "0");
  }));

/** Records as the page of trihop 0.3.0 wrote them. */
const KEPT_BY_0_3 = {
  step: "lesson-1",
  "lesson-1":
    '{"task":0,"passed":false,"work":{"told":false,"guess":null,"tried":[]},"walk":{"history":[{"path":[],"made":"0n","helped":false},{"path":[{"side":"right","length":"1n"}],"made":"1n","helped":false}],"visited":[[],[{"side":"right","length":"1n"}],[{"side":"right","length":"1n"},{"side":"left","length":"1n"}]]}}',
  "lesson-2":
    '{"task":0,"passed":false,"work":{"told":false,"guess":"2","tried":[]},"walk":{"history":[{"path":[{"side":"right","length":"1n"},{"side":"left","length":"1n"}],"made":"0n","helped":false},{"path":[{"side":"right","length":"1n"}],"made":"1n","helped":false}],"visited":[[{"side":"right","length":"1n"},{"side":"left","length":"1n"}],[{"side":"right","length":"1n"}]]}}',
  "lesson-7":
    '{"task":1,"passed":false,"work":{"told":false,"guess":null,"tried":["7n"]},"walk":{"history":[{"path":[{"side":"left","length":"9n"},{"side":"right","length":"6n"}],"made":"0n","helped":false}],"visited":[[{"side":"left","length":"9n"},{"side":"right","length":"6n"}]]}}',
  "lesson-10":
    '{"task":1,"passed":true,"work":{"told":false,"guess":null,"tried":[]},"walk":{"history":[{"path":[],"made":"0n","helped":false}],"visited":[[]]}}',
  "lesson-10 done": "yes",
};

test("what the page of trihop 0.3 kept still opens, with its moves, guesses and tries", () =>
  visit(lesson, {}, async (page) => {
    await openOver(page, KEPT_BY_0_3);
    assert.deepEqual([await position(page), await text(page, ".done b")], ["1 3 4", "10"]);
    await press(page, "#undo");
    assert.equal(await position(page), "1 2 3");
    // That page let the pieces move where this one is only for looking.
    await goTo(page, "lesson-2");
    assert.deepEqual([await position(page), await text(page, ".wrong")], ["2 4 5", "2"]);
    await press(page, "#reset");
    assert.equal(await position(page), "0 2 5");
    await goTo(page, "lesson-7");
    assert.match(await text(page, "#figure h3"), /Tries: 1\b.*8 ≤ k ≤ 15/);
    await goTo(page, "lesson-10");
    assert.equal(await text(page, "#place"), "The idea");
  }));

test("where storage is denied, a step is as it was left until the page is closed", () =>
  visit(lesson, {}, async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    await page.reload();
    await jump(page, "L");
    await goTo(page, "lesson-2");
    await goTo(page, "lesson-1");
    assert.equal(await position(page), "0 1 3");
  }));
