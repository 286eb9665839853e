// The page in small windows, in the documented frame, and in forced colours.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import {
  assertFits,
  FARTHEST,
  goTo,
  LAPTOP,
  PHONE,
  press,
  PROJECTOR,
  reach,
  SAMPLE,
  skip,
  stopClock,
  visit,
  withPage,
} from "./harness.js";
import { folder, generated, puzzlesOfEverySize, written } from "./program.js";

const [frame] = readFileSync(new URL("../docs/play.md", import.meta.url), "utf8").match(
  /<iframe.*<\/iframe>/,
);
const blog = written(`explain ${SAMPLE}`, "lesson.html").replace("lesson.html", "blog.html");
writeFileSync(join(folder, "blog.html"), `<!doctype html><body style="margin: 0">${frame}`);

const PUZZLES = puzzlesOfEverySize();

const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function assertInView(page, selector, where) {
  for (const { top, bottom } of await boxes(page, selector)) {
    assert.ok(top >= 0 && bottom <= 640, `${where}: ${top} to ${bottom}`);
  }
}

/** Boxes that only touch may share half a pixel. */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

/** @param {import("playwright-core").Frame} page */
async function tour(page) {
  const { clock } = page.page();
  await clock.install();
  for (const [step, { tasks }] of STEPS.entries()) {
    await goTo(page, `lesson-${step + 1}`);
    for (let task = 0; task < tasks.length; task++) {
      await assertFits(page, `step ${step + 1}`);
      await skip(page, clock);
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
    await page.$$eval("#in-full", (lists) => lists.forEach((list) => (list.open = true)));
    await assertFits(page, `${puzzle}, in full`);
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

for (const lang of ["en", "zh"]) {
  test(`on a phone, each task and idea is in view with its figure, in ${lang}`, () =>
    withPage(SAMPLE, { ...PHONE, lang }, async (page) => {
      await page.clock.install();
      for (const [step, { tasks }] of STEPS.entries()) {
        await goTo(page, `lesson-${step + 1}`);
        for (const [index, { until }] of tasks.entries()) {
          await assertInView(
            page,
            `.ask, #figure > * ${until ? ", #board, #undo" : ""}`,
            `${step + 1}.${index + 1}`,
          );
          await skip(page);
          await assertInView(page, ".reply, #onward", `${step + 1}.${index + 1}, passed`);
          await press(page, "#onward");
        }
        // The listings and the cases are too long for any phone.
        await assertInView(
          page,
          ".idea, #figure :is(.tree, .strip, .log)",
          `the idea of step ${step + 1}`,
        );
      }
    }));
}

test("on a phone, the reply to a tap is brought into view", () =>
  withPage(SAMPLE, PHONE, async (page) => {
    await page.clock.install();
    for (const [task, taps, reply] of [
      ["2.1", [".choices :nth-child(3)", '.piece[data-at="5"]'], "#status"],
      ["5.2", [".node.goal", ".node.goal"], "#status"],
      ["7.2", [1, 2, 3, 4].map((cell) => `.probes > :nth-child(${cell})`), ".retry"],
      ["8.1", [".entry button"], ".refusal"],
    ]) {
      await reach(page, task);
      for (const selector of taps) {
        await page.evaluate(() => scrollTo(0, 0));
        await press(page, selector);
      }
      assert.notEqual(await page.textContent(reply), "");
      await assertInView(page, reply, task);
    }
  }));

test("a frame scrolls its blog only in answer to the reader", () => {
  const spacer = '<div style="height: 3000px"></div>';
  written("play", "lesson.html");
  writeFileSync(join(folder, "long.html"), spacer + frame.replace(".html", ".html#lesson-99"));
  return visit(blog.replace("blog.html", "long.html"), PHONE, async (page) => {
    const [, lesson] = page.frames();
    const scrolled = () => page.evaluate(() => scrollY);
    await lesson.waitForSelector(".refusal");
    assert.equal(await scrolled(), 0, "by a bad address");
    await stopClock(page);
    await goTo(lesson, "lesson-1");
    await lesson.tap("#tell");
    await page.evaluate(() => scrollTo(0, 0));
    await page.clock.runFor(20_000);
    await lesson.waitForSelector("#onward");
    assert.equal(await scrolled(), 0, "by a demonstration");
    await press(lesson, "#onward");
    assert.ok((await scrolled()) > 0);
  });
});

test("on a projector, the page is scaled up to fill the screen", () =>
  withPage(SAMPLE, PROJECTOR, async (page) => {
    const [[main], [undo]] = [await boxes(page, "main"), await boxes(page, "#undo")];
    assert.ok(main.width > 1850 && main.bottom > 950, `${main.width} × ${main.bottom}`);
    assert.equal(undo.height, 1.5 * 36);
    await tour(page.mainFrame());
  }));

test("on a projector, the reader's zoom makes the page larger still, and another screen does not", () =>
  withPage(SAMPLE, PROJECTOR, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    for (const [width, height, deviceScaleFactor, dotsPerPixel, hasTabs] of [
      [1280, 720, 1.5, 2.25, true],
      [960, 540, 2, 3, true],
      [1920, 1080, 1, 1.5, false],
      [1280, 720, 2, 2, false],
    ]) {
      await devtools.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor,
        mobile: false,
      });
      await page.waitForFunction((expected) => innerWidth === expected, width);
      await press(page, "h1");
      const [undo] = await boxes(page, "#undo");
      assert.deepEqual(
        [
          undo.height * deviceScaleFactor,
          await page.isVisible("main > .tabs"),
          await page.evaluate(() => document.documentElement.scrollWidth),
        ],
        [36 * dotsPerPixel, hasTabs, width],
      );
    }
  }));

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${device}, each number belongs to its mark, nothing overlaps and no control moves`, () =>
    withPage(SAMPLE, options, async (page) => {
      for (const puzzle of [
        "0 1 1000000000 4 5 1000000000",
        ...PUZZLES,
        ...["100", "1e4", "1e9"].flatMap((limit) => generated(`--count 10 --limit ${limit}`)),
      ]) {
        await goTo(page, puzzle);
        const states = await page.evaluate(wander);
        for (const { labels, controls, ...groups } of states) {
          assert.deepEqual(
            labels.filter(({ belongs }) => !belongs),
            [],
            puzzle,
          );
          assert.deepEqual(controls, states[0].controls, puzzle);
          for (const [name, group] of Object.entries(groups)) {
            for (const box of group) {
              assert.ok(
                box.left >= 0 && box.right <= options.viewport.width,
                `${name} of ${puzzle}`,
              );
              assert.equal(
                group.filter((other) => overlap(box, other)).length,
                1,
                `${name} of ${puzzle}`,
              );
            }
          }
        }
      }
    }));
}

/**
 * Runs in the page. It takes runs, leaves the route and chooses a piece, and measures each state.
 */
function wander() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const measure = (selector) => all(selector).map((one) => one.getBoundingClientRect().toJSON());
  const labelsOf = (kind, mark) =>
    all(`.coordinates span.${kind}`).map((label, index) => {
      const [at, left] = [all(mark)[index], label].map(({ style }) => parseFloat(style.left));
      const line = all(`line.${kind}`)[index];
      const [from, to] = line ? [line.x1.baseVal.value, line.x2.baseVal.value] : [left, left];
      return { text: label.innerText, belongs: Math.abs(from - at) < 1 && Math.abs(to - left) < 1 };
    });
  const moves = [
    "#run",
    "#neighbours .limbs .limbs button",
    "#neighbours .limbs .limbs .limb:last-child button",
    ".piece[data-focus]",
    "#run",
    "#run",
  ];
  return ["h1", ...moves].map((selector) => {
    document.querySelector(selector)?.click();
    return {
      labels: [
        ...labelsOf("pieces", ".piece"),
        ...labelsOf("rings", ".ring"),
        ...labelsOf("landings", ".landing"),
      ],
      controls: measure("#undo, #run, #slider, main > .tabs").map(({ x, y }) => [x, y]),
      buttons: measure(".piece, .landing"),
      numbers: measure(".stacked span"),
      tree: measure("#tree :is(.node, .length)"),
    };
  });
}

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
