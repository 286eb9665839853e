// A real Chromium that opens what the program writes, and ways to look at it.

import assert from "node:assert/strict";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { browserPath, PATIENCE, written } from "./program.js";

export { FARTHEST, SAMPLE, trihop } from "./program.js";

export const LAPTOP = { viewport: { width: 1280, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Playwright waits out every shield before a click, so animations run this much faster. */
const HASTE = 100;

export const browser = await chromium.launch({
  // The shell is the same engine with no window around it, so a page opens in a third of the time.
  executablePath: browserPath("CHROMIUM", "chromium-headless-shell", "chromium"),
  timeout: PATIENCE,
});
after(() => browser.close());

/** Any console message, or request that leaves the disk, fails the test. */
export async function visit(url, options, use) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    ...LAPTOP,
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => /^file:.*\.html(#|$)/.test(request.url()) || faults.push(request.url()),
  );
  try {
    await page.goto(url);
    await paceAnimations(page, HASTE);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

async function paceAnimations(page, playbackRate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate });
}

/** Animations stand still during the action, so a second tap is in time however slow the machine. */
export async function withAnimationsStopped(page, action) {
  await paceAnimations(page, 0);
  await action();
  await paceAnimations(page, HASTE);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
}

/** Opens what `trihop explain` writes. */
export function withPage(puzzle, { lang = "en", ...options }, use) {
  return visit(written(`explain ${puzzle} --lang ${lang}`), options, use);
}

export const text = (page, selector) => page.locator(selector).innerText();
export const position = (page) =>
  page.$$eval(".piece", (pieces) => pieces.map((piece) => piece.dataset.at).join(" "));
export const named = (page, name) => page.getByRole("button", { name, exact: true });

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Acts within the page, which is far quicker than a pointer for a tour of hundreds of states. */
export const press = (page, selector, times = 1) =>
  page.$eval(
    selector,
    (control, count) => Array.from({ length: count }, () => control.click()).length,
    times,
  );

/** Passes the task on show by "Show me" or "Tell me". The page's clock must be installed. */
export async function skip(page, clock = page.clock) {
  await press(page, "#tell");
  await clock.runFor(20_000);
}

/**
 * Goes to a task of a step that has not been begun, as in "4.1". The page's clock must be
 * installed.
 */
export async function reach(page, task) {
  const [step, number] = task.split(".").map(Number);
  await goTo(page, `lesson-${step}`);
  for (let before = 1; before < number; before++) {
    await skip(page);
    await press(page, "#onward");
  }
}

/** Does something that changes the address, and waits until the page has followed. */
export async function navigate(page, action) {
  await page.evaluate(
    () =>
      void (globalThis.followed = new Promise((done) =>
        addEventListener("hashchange", () => done(), { once: true }),
      )),
  );
  await action();
  await page.evaluate(() => globalThis.followed);
}

export function goTo(page, address) {
  return page.evaluate(
    (hash) =>
      location.hash === hash ||
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = hash;
      }),
    `#${address.replaceAll(" ", ",")}`,
  );
}

/** Jumps by keyboard: L and R are outward, and U is up. */
export async function jump(page, moves) {
  await page.locator(".piece").first().focus();
  for (const move of moves) {
    await page.keyboard.press({ L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" }[move]);
  }
}

/** Stops the page's time, so that only the test moves it on. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Nothing may stick out of the window, or out of its own box in a tree. */
export async function assertFits(page, where) {
  const spills = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const nodes = [...document.querySelectorAll(".node")].filter(
      (node) => node.scrollWidth > node.clientWidth,
    );
    return [
      scrollWidth > innerWidth && `${scrollWidth} wide`,
      scrollHeight > innerHeight && `${scrollHeight} high`,
      ...nodes.map((node) => node.innerText),
    ];
  });
  assert.deepEqual(spills.filter(Boolean), [], where);
}
