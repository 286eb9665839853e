// The page in small windows, in the documented frame, and in forced colours.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import { assertFits, FARTHEST, goTo, LAPTOP, PHONE, SAMPLE, visit, withPage } from "./harness.js";
import { folder, generated, written } from "./program.js";

const [frame] = readFileSync(new URL("../docs/play.md", import.meta.url), "utf8").match(
  /<iframe.*<\/iframe>/,
);
const blog = written(`explain ${SAMPLE}`, "lesson.html").replace("lesson.html", "blog.html");
writeFileSync(join(folder, "blog.html"), `<!doctype html><body style="margin: 0">${frame}`);

const PUZZLES = [
  "-3 1 4 -7 -2 5",
  "0 1 1000000000 -5 7 9",
  FARTHEST,
  `0 1 ${10n ** 18n} 5 ${10n ** 17n} ${10n ** 40n}`,
  ...["1e9", "1e12", "1e18", "1e100"].flatMap((limit) =>
    generated(`--family fork-in-run --limit ${limit}`),
  ),
];

/** Acts within the page, which is far quicker than a pointer for a tour of hundreds of states. */
const press = (page, selector, times = 1) =>
  page.$eval(
    selector,
    (control, count) => Array.from({ length: count }, () => control.click()).length,
    times,
  );

/** @param {import("playwright-core").Frame} page */
async function tour(page) {
  const { clock } = page.page();
  await clock.install();
  for (const [step, { tasks }] of STEPS.entries()) {
    await goTo(page, `lesson-${step + 1}`);
    for (const { moves } of tasks) {
      await assertFits(page, `step ${step + 1}`);
      await press(page, "#tell");
      if (moves) await clock.runFor(20_000);
      await assertFits(page, `step ${step + 1}`);
      await press(page, "#onward");
    }
    await assertFits(page, `the idea of step ${step + 1}`);
  }
  for (const puzzle of PUZZLES) {
    await goTo(page, puzzle);
    // Off the route, the tree is at its largest.
    await press(page, "#neighbours .limbs .limbs .limb:last-child button", 2);
    for (const tab of [1, 2, 3]) {
      await press(page, `main > .tabs button:nth-child(${tab})`);
      await assertFits(page, puzzle);
    }
  }
}

for (const lang of ["en", "zh"]) {
  test(`every step and puzzle fits a 1280 × 650 window, in ${lang}`, () =>
    withPage(SAMPLE, { ...LAPTOP, lang }, (page) => tour(page.mainFrame())));

  for (const width of [700, 360]) {
    test(`every step and puzzle fits the documented frame at ${width} px, in ${lang}`, () => {
      written(`explain ${FARTHEST} --lang ${lang}`, "lesson.html");
      return visit(blog, { viewport: { width, height: 740 } }, (page) => tour(page.frames()[1]));
    });
  }
}

test("on a phone, pieces a billion apart or 1 apart stay distinct, and so do their labels", () =>
  withPage(SAMPLE, PHONE, async (page) => {
    for (const puzzle of PUZZLES) {
      await goTo(page, puzzle);
      for (const selector of [".piece", ".coordinates .pieces", ".coordinates .rings"]) {
        const [a, b, c] = await page.$$eval(selector, (all) =>
          all.map((one) => one.getBoundingClientRect().toJSON()),
        );
        // A piece's button is 8 px wider than the piece.
        const slack = selector === ".piece" ? 8 : 0;
        assert.ok(
          a.left >= 0 && a.right - slack <= b.left && b.right - slack <= c.left && c.right <= 360,
          `${selector} of ${puzzle}`,
        );
      }
    }
  }));

test("in forced colours, the pieces stand out from the board", async () => {
  for (const colorScheme of ["light", "dark"]) {
    await withPage(SAMPLE, { forcedColors: "active", colorScheme }, async (page) => {
      const [board, ...pieces] = await page.$$eval(".play, .piece", (all) =>
        all.map(
          (one) => getComputedStyle(one, one.matches(".piece") ? "::before" : null).backgroundColor,
        ),
      );
      const opposite =
        colorScheme === "light"
          ? ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]
          : ["rgb(0, 0, 0)", "rgb(255, 255, 255)"];
      assert.deepEqual(
        pieces.map((piece) => [board, piece]),
        Array(3).fill(opposite),
      );
    });
  }
});
