// The program on PATH, and the files that it writes.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const SAMPLE = "1 2 3 0 3 5";
export const FARTHEST = "-1000000000 -999999999 999999999 -999999999 -999999997 1000000000";

/** In milliseconds. Only a failing test waits this long, and a loaded machine may need it. */
export const PATIENCE = 120_000;

export const folder = mkdtempSync(join(tmpdir(), "trihop-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function trihop(words, input) {
  return execFileSync("trihop", words.trim().split(/\s+/), {
    encoding: "utf8",
    input,
    stdio: "pipe",
    maxBuffer: Infinity,
  }).trim();
}

/** A function that gives whole numbers below a bound, the same for one seed (Park and Miller's). */
export function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** Puzzles from `trihop gen`, each on one line. */
export function generated(flags) {
  return trihop(`gen --seed 1 ${flags}`)
    .match(/.+\n.+/g)
    .map((puzzle) => puzzle.replace("\n", " "));
}

/** From one digit to a hundred, with a route and without. */
export function puzzlesOfEverySize() {
  return [
    "-3 1 4 -7 -2 5",
    "0 1 1000000000 -5 7 9",
    FARTHEST,
    `0 1 ${10n ** 18n} 5 ${10n ** 17n} ${10n ** 40n}`,
    ...["1e9", "1e12", "1e18", "1e100"].flatMap((limit) =>
      generated(`--family fork-in-run --limit ${limit}`),
    ),
  ];
}

/** The address of the file that a command writes. */
export function written(command, file = "page.html") {
  const path = join(folder, file);
  trihop(`${command} -o ${path}`);
  return pathToFileURL(path).href;
}

/** The first of the programs that is on PATH, unless a variable such as `CHROMIUM` names another. */
export function browserPath(variable, ...programs) {
  const [found] = spawnSync("which", programs, { encoding: "utf8" }).stdout.split("\n");
  const path = process.env[variable] ?? found;
  if (!path) throw new Error(`install ${programs.join(" or ")}, or set ${variable}`);
  return path;
}
