// Playwright needs its own build of Firefox, so Puppeteer drives Debian's.

import assert from "node:assert/strict";
import test from "node:test";

import puppeteer from "puppeteer-core";

import { browserPath, PATIENCE, written } from "./program.js";

test("in Firefox, a piece is dragged, a step is finished and a typed puzzle is solved", async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: browserPath("FIREFOX_ESR", "firefox-esr"),
    timeout: PATIENCE,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 650 });
  await page.goto(written("play --lang en"));
  const text = (selector) => page.$eval(selector, (element) => element.textContent);
  // A flight moves the pieces, and for a moment the spot of a click is shielded from another.
  const settled = () => page.waitForFunction(() => document.getAnimations().length === 0);
  const click = async (selector) => {
    await page.waitForSelector(selector);
    await settled();
    await page.click(selector);
  };

  for (const [piece, ring] of [
    [2, 0],
    [1, 5],
  ]) {
    await settled();
    await page.hover(`.piece[data-at="${piece}"]`);
    await page.mouse.down();
    await page.hover(`.ring[data-at="${ring}"]`);
    await page.mouse.up();
  }
  assert.match(await text("#status"), /Solved in 2 jumps/);
  for (const id of ["onward", "tell", "onward"]) await click(`#${id}`);
  assert.match(await text(".idea"), /reflection/);

  await click("header .tabs button:last-child");
  await page.locator("#puzzle").fill("-3 1 4 -7 -2 5");
  await page.keyboard.press("Enter");
  await page.waitForSelector('.piece[data-at="-3"]');
  for (const holder of [".solution", "#tree", "#neighbours", "#invariants"]) {
    await click(`${holder} .reveal`);
  }
  assert.deepEqual(
    [await text("#answer"), await text("#tree .meeting b")],
    ["YES: 5 jumps", "−2 −1 1"],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 650);
  assert.deepEqual(faults, []);
});
