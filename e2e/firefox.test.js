// Playwright needs its own build of Firefox, so Puppeteer drives Debian's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { browserPath, folder, PATIENCE, written } from "./program.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: browserPath("FIREFOX_ESR", "firefox-esr"),
  timeout: PATIENCE,
  // Under automation all files would share one storage. A student's Firefox has one for each.
  extraPrefsFirefox: {
    "remote.prefs.recommended": false,
    "security.fileuri.strict_origin_policy": true,
  },
});
after(() => browser.close());

/** Opens a tab, in which any error fails the test. */
async function visit(url, use) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 650 });
  await page.goto(url);
  await use(page);
  assert.deepEqual(faults, []);
  await page.close();
}

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** A flight moves the pieces, and for a moment the spot of a click is shielded from another. */
const settle = (page) =>
  page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));

async function click(page, selector) {
  await page.waitForSelector(selector);
  await settle(page);
  await page.click(selector);
}

/** Runs a command with a home of its own, and returns the address that it gave the launcher. */
function launched(words) {
  writeFileSync(join(folder, "xdg-open"), '#!/bin/sh\nprintf %s "$1" > ~/opened', { mode: 0o755 });
  const env = { HOME: folder, PATH: folder + delimiter + process.env.PATH };
  execFileSync("trihop", words.split(" "), { env });
  return pathToFileURL(readFileSync(join(folder, "opened"), "utf8")).href;
}

test("in Firefox, a piece is dragged, a step is finished and a typed puzzle is solved", () =>
  visit(written("play --lang en"), async (page) => {
    for (const [piece, ring] of [
      [2, 0],
      [1, 5],
    ]) {
      await settle(page);
      await page.hover(`.piece[data-at="${piece}"]`);
      await page.mouse.down();
      await page.hover(`.ring[data-at="${ring}"]`);
      await page.mouse.up();
    }
    assert.match(await text(page, "#status"), /Solved in 2 jumps/);
    for (const id of ["onward", "tell", "onward"]) await click(page, `#${id}`);
    assert.match(await text(page, ".idea"), /reflection/);

    await click(page, "header .tabs button:last-child");
    for (const first of [-9, -3]) {
      await click(page, "#puzzle");
      await page.keyboard.type(`${first} 1 4 -7 -2 5\n`);
      await page.waitForSelector(`.piece[data-at="${first}"]`);
    }
    for (const holder of [".solution", "#tree", "#neighbours", "#invariants"]) {
      await click(page, `${holder} .reveal`);
    }
    assert.deepEqual(
      [await text(page, "#answer"), await text(page, "#tree .meeting b")],
      ["YES: 5 jumps", "−2 −1 1"],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 650);
  }));

test("in Firefox, each `trihop play` goes on from the one before", async () => {
  const place = (page) =>
    page.$$eval(".steps [aria-current=true] b, #place, .done b", (all) =>
      all.map((one) => one.textContent).join(", "),
    );
  for (const [words, expected, clicks] of [
    ["play --step 10", "10, Task 1 of 1", ["#tell", "#onward"]],
    ["play", "10, The idea", []],
    ["play --step 7", "7, 10, Task 1 of 3", ["#tell", "#onward"]],
    ["play --lang en --step 7", "7, 10, Task 2 of 3", []],
    ["play", "7, 10, Task 2 of 3", []],
  ]) {
    await visit(launched(words), async (page) => {
      assert.equal(await place(page), expected, words);
      for (const selector of clicks) await click(page, selector);
    });
  }
  await visit(written("play", "other.html"), async (page) =>
    assert.equal(await place(page), "1, Task 1 of 2", "this Firefox keeps storage by file"),
  );
});
