// At any width and in either language, no button wraps, no text is hidden and no numbers touch.

import assert from "node:assert/strict";
import test from "node:test";

import { STEPS } from "../crates/trihop-cli/page/steps.js";
import { visit } from "./harness.js";
import { puzzlesOfEverySize, written } from "./program.js";

/** Common screens, and the narrowest width of each layout. */
const WIDTHS = [360, 412, 480, 560, 640, 700, 820, 1000, 1920];
/** The widest of the usual fonts. */
const WIDE_FONT = 'body { font-family: "DejaVu Sans", Verdana, "Noto Sans CJK SC" }';

/** Minus signs side by side, and long numbers that are told apart only by v2 and v3. */
const CROWDED = [
  "-3 -2 -1 -9 -1 6",
  "-13 -12 -11 -12 -11 -9",
  [1n, 2n, 3n, 0n, 3n, 5n].map((at) => -(10n ** 29n) - at * 10n ** 15n).join(" "),
];

const addresses = [
  ...STEPS.map((_, index) => `lesson-${index + 1}`),
  ...[...puzzlesOfEverySize(), ...CROWDED].map((puzzle) => puzzle.replaceAll(" ", ",")),
];

for (const lang of ["en", "zh"]) {
  test(`no button wraps, no text is hidden and no numbers touch at any width, in ${lang}`, () => {
    const url = written(`play --lang ${lang}`);
    return visit(url, {}, async (page) => {
      const faults = [];
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 1080 });
        await page.evaluate(() => localStorage.clear());
        await page.goto(url);
        await page.addStyleTag({ content: WIDE_FONT });
        const { found, screens } = await page.evaluate(sweep, addresses);
        assert.ok(screens > 150, `only ${screens} screens were seen`);
        faults.push(...found.map((fault) => `${width} px: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  });
}

/** Runs in the page. It works through each address, and reads every screen on the way. */
async function sweep(addresses) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const found = new Set();
  let screens = 0;

  const isWithin = (line, box) =>
    line.left > box.left - 1 &&
    line.right < box.right + 1 &&
    line.top > box.top - 3 &&
    line.bottom < box.bottom + 3;
  const readText = (words) => {
    const holder = words.parentElement;
    // A listing scrolls, and what is clipped on purpose is there for screen readers.
    if (holder.closest(".code, #in-full .card") || getComputedStyle(holder).clipPath !== "none") {
      return;
    }
    const range = new Range();
    range.selectNode(words);
    const lines = [...range.getClientRects()];
    if (
      holder.closest("button:not(.node)") &&
      lines.some(({ top }) => top >= lines[0].bottom - 3)
    ) {
      found.add(`“${words.data}” wraps`);
    }
    for (const frame of ["button, .node, #status, #progress, .strip span", ".card", "body"]) {
      const box = holder.closest(frame)?.getBoundingClientRect();
      if (box && !lines.every((line) => isWithin(line, box))) found.add(`“${words.data}” spills`);
    }
  };
  const readNumbers = () => {
    const labels = all(".coordinates span").map((label) => ({
      text: label.innerText,
      box: label.getBoundingClientRect(),
      size: parseFloat(getComputedStyle(label).fontSize),
    }));
    for (const { text, box, size } of labels) {
      if (text.includes("[") && size < 12) found.add(`“${text}” is ${size} px`);
      const touches = (other) =>
        other.text !== text &&
        other.box.top < box.bottom &&
        box.top < other.box.bottom &&
        box.left <= other.box.left &&
        other.box.left - box.right < size / 3;
      if (box.width > 0 && labels.some(touches)) found.add(`“${text}” touches the next number`);
    }
  };
  const readScreen = () => {
    screens++;
    readNumbers();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.data.trim()) readText(texts.currentNode);
    for (const row of all(".buttons")) {
      const tops = new Set([...row.children].map((button) => button.offsetTop));
      if (tops.size > 1) found.add("the answer's buttons are in two rows");
    }
  };
  const press = async (selector) => {
    const [control] = all(selector);
    if (!control) return;
    control.click();
    // A demonstration plays to its end before this timer is reached.
    if (selector === "#tell") await new Promise(wait);
    readScreen();
  };

  const wait = setTimeout.bind(window);
  window.setTimeout = (play) => void queueMicrotask(play);
  for (const address of addresses) {
    if (location.hash !== `#${address}`) {
      location.hash = address;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }
    readScreen();
    while (all(".ask").length > 0) {
      for (const selector of [".choices button", "#tell", "#onward"]) await press(selector);
    }
    if (all("#lesson").length > 0) continue;
    while (all(".reveal").length > 0) await press(".reveal");
    for (const selector of [
      ".piece[data-focus]",
      "main > .tabs :nth-child(2)",
      "#neighbours .limbs .limbs .limb:last-child button",
      "#run",
      "main > .tabs :nth-child(3)",
      ".solution .entry button",
    ]) {
      await press(selector);
    }
    for (const slider of all("#slider")) {
      slider.value = slider.max;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      readScreen();
    }
  }
  return { found: [...found], screens };
}
