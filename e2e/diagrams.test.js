import assert from "node:assert/strict";
import { createRequire } from "node:module";
import test from "node:test";

import { browser, FARTHEST, SAMPLE, trihop, visit } from "./harness.js";
import { generated } from "./program.js";

const drawn = ["10", "1000", "1e9", "1e100"].flatMap((limit) =>
  generated(`--count 20 --limit ${limit}`),
);
const puzzles = [SAMPLE, FARTHEST, "1 2 3 1 2 3", ...drawn];
const language = (index) => ["en", "zh"][index % 2];

test("the real Mermaid parser accepts every diagram", async () => {
  const page = await browser.newPage();
  await page.addScriptTag({
    path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js"),
  });
  const parse = (diagram) => page.evaluate((text) => globalThis.mermaid.parse(text), diagram);
  for (const [index, puzzle] of puzzles.entries()) {
    const explain = (format) =>
      trihop(`explain ${puzzle} --lang ${language(index)} --format ${format}`);
    for (const diagram of [
      explain("mermaid"),
      explain("markdown").match(/```mermaid\n([^`]+)/)[1],
    ]) {
      assert.match((await parse(diagram)).diagramType, /^flowchart/);
    }
  }
  await assert.rejects(parse("flowchart TD\n a(("));
});

test("in the SVG no label overlaps another or is cut off", () =>
  visit("about:blank", {}, async (page) => {
    for (const [index, puzzle] of puzzles.entries()) {
      const picture = trihop(`explain ${puzzle} --lang ${language(index)} --format svg`);
      // The XML parser is strict, as a viewer of the file is.
      await page.evaluate(
        (xml) =>
          document.body.replaceChildren(
            new DOMParser().parseFromString(xml, "image/svg+xml").documentElement,
          ),
        picture,
      );
      assert.equal(await page.locator("parsererror").count(), 0, puzzle);
      const boxes = (selector) =>
        page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const [[frame], labels] = [await boxes("svg"), await boxes("text")];
      // A line's box is up to half as high again as its letters, and that margin may touch.
      const startsAbove = (a, b) => a.top + a.height / 6 < b.bottom - b.height / 6;
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && startsAbove(a, b) && startsAbove(b, a);
      for (const label of labels) {
        assert.ok(
          label.left > frame.left &&
            label.top > frame.top &&
            label.right < frame.right &&
            label.bottom < frame.bottom,
          puzzle,
        );
        assert.equal(labels.filter((other) => meet(label, other)).length, 1, puzzle);
      }
    }
  }));
