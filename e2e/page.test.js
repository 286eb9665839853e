import assert from "node:assert/strict";
import test from "node:test";

import { FARTHEST, SAMPLE, trihop, withPage } from "./harness.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const STILL = { reducedMotion: "reduce" };

const position = (page) => page.$$eval(".piece", (pieces) => pieces.map((piece) => piece.dataset.at).join(" "));
const text = (page, selector) => page.locator(selector).innerText();
const goalOf = (puzzle) => puzzle.split(/\s+/).slice(3).join(" ");

for (const [gesture, options] of [["click", {}], ["tap", PHONE]]) {
  test(`the sample is solved by ${gesture}s`, () =>
    withPage(SAMPLE, options, async (page) => {
      for (const name of ["Piece at 2", "over 1 to 0", "Piece at 1", "over 3 to 5"]) {
        await page.getByRole("button", { name })[gesture]();
      }
      assert.equal(await text(page, "#hint"), "Solved in 2 jumps. No route is shorter.");
      await page.locator("#undo")[gesture]();
      assert.deepEqual([await position(page), await text(page, "#made")], ["0 1 3", "1"]);
      await page.locator("#reset")[gesture]();
      assert.equal(await position(page), "1 2 3");
    }));
}

test("the sample is solved by keyboard, with or without shortcuts", async () => {
  for (const keys of ["Enter Enter Enter Tab Enter", "ArrowRight ArrowUp ArrowLeft ArrowLeft u n"]) {
    await withPage(SAMPLE, {}, async (page) => {
      for (const key of `Tab Tab Tab ${keys}`.split(" ")) await page.keyboard.press(key);
      assert.deepEqual([await position(page), await text(page, "#remaining")], ["0 3 5", "0"]);
    });
  }
});

test("a jump flies along an arc, unless motion is reduced", async () => {
  for (const [options, flies] of [[{}, true], [STILL, false]]) {
    await withPage(SAMPLE, options, async (page) => {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await page.locator("#best").dispatchEvent("click");
      await page.clock.runFor(200);
      const [first, second] = await page.$$eval(".piece", (all) => all.map((p) => p.getBoundingClientRect().y));
      assert.equal(first < second - 20, flies);
    });
  }
});

test("off the route, the remaining distance is that of `trihop solve`", async () => {
  for (const puzzle of [SAMPLE, FARTHEST, trihop("gen --family fork-in-run --limit 1e40 --seed 1")]) {
    await withPage(puzzle, STILL, async (page) => {
      for (const id of "to-right to-right to-left skip to-left to-parent to-right best skip to-left".split(" ")) {
        await page.click(`#${id}`);
        const remaining = await page.getAttribute("#remaining", "title");
        assert.equal(`YES\n${remaining}`, trihop(`solve ${await position(page)} ${goalOf(puzzle)}`));
      }
    });
  }
});

test("the slider and the box land where `trihop route --at` does", () =>
  withPage(FARTHEST, {}, async (page) => {
    const isAt = async (index) => {
      assert.equal(await position(page), trihop(`route --at ${index} ${FARTHEST}`));
      assert.equal(await page.inputValue("#exact"), `${index}`);
    };
    for (const index of [1, 1999999997, 1999999998, 2999999996, 2345678901]) {
      await page.fill("#slider", `${index}`);
      await isAt(index);
    }
    await page.press("#slider", "ArrowRight");
    await isAt(2345678902);
    await page.click("#back");
    await isAt(2345678901);
    await page.click("#undo");
    await isAt(2345678902);
    await page.fill("#exact", "77");
    await page.keyboard.press("Enter");
    await isAt(77);
    for (const index of [1999999997, 1999999998, 2999999996]) {
      await page.click("#skip");
      await isAt(index);
    }
  }));

test("a route beyond the range of floats is exact too", () => {
  const puzzle = trihop("gen --family farthest --limit 1e400 --seed 1");
  return withPage(puzzle, {}, async (page) => {
    await page.click("#slider");
    const index = await page.inputValue("#exact");
    assert.ok(index.length > 390);
    assert.equal(await position(page), trihop(`route --at ${index} ${puzzle}`));
  });
});

test("playing pauses, and stops at the goal", () =>
  withPage("-3 1 4 -7 -2 5", STILL, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const [time, made, label] of [[1000, "2", "Pause"], [5000, "2", "Play"], [9000, "5", "Play"]]) {
      await page.locator("#toggle").dispatchEvent("click");
      await page.clock.runFor(time);
      assert.deepEqual([await text(page, "#made"), await text(page, "#toggle")], [made, label]);
    }
  }));

test("a NO puzzle can be played, and the reason stays", () =>
  withPage("-2 -1 0 -1 0 1", STILL, async (page) => {
    for (const move of ["left", "right", "right"]) {
      await page.click(`#to-${move}`);
      assert.deepEqual(await page.locator("#reason b").allInnerTexts(), ["−1", "0", "1", "1"]);
    }
    assert.deepEqual([await position(page), await text(page, "#remaining")], ["-3 2 4", "∞"]);
    assert.match(await text(page, "#why"), /centre stays -1\. The goal's is 0/);
    await page.click("#language");
    assert.match(await text(page, "#why"), /中心始终是 -1/);
  }));

test("on a phone nothing overflows, and pieces a billion apart or 1 apart stay distinct", async () => {
  const huge = trihop("gen --family cousins --limit 1e100 --seed 1");
  const puzzles = [FARTHEST, "1000000000 999999999 -999999999 999999999 999999997 -1000000000", huge, "0 1 1000000000 -5 7 9"];
  for (const [puzzle, lang] of puzzles.flatMap((puzzle) => [[puzzle, "en"], [puzzle, "zh"]])) {
    await withPage(puzzle, { ...PHONE, lang }, async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      const [a, b, c] = await page.$$eval(".piece", (all) => all.map((piece) => piece.getBoundingClientRect().x));
      assert.ok(a >= 0 && b - a >= 30 && c - b >= 30 && c <= 328, `${[a, b, c]}`);
    });
  }
});
