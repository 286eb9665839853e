// The program on PATH, and a real Chromium that opens what it writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const SAMPLE = "1 2 3 0 3 5";
export const FARTHEST = "-1000000000 -999999999 999999999 -999999999 -999999997 1000000000";

export function trihop(words) {
  return execFileSync("trihop", words.trim().split(/\s+/), { encoding: "utf8" }).trim();
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
const folder = mkdtempSync(join(tmpdir(), "trihop-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens an explanation from disk. Any console error or further request fails the test. */
export async function withPage(puzzle, { file = "page.html", lang = "en", ...options }, use) {
  const path = join(folder, file);
  trihop(`explain ${puzzle} --lang ${lang} -o ${path}`);
  const url = pathToFileURL(path).href;
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  try {
    await page.goto(url);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}
