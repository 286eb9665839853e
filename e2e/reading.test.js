// One table of texts, which the page's reader and the program's must both pass.

import assert from "node:assert/strict";
import test from "node:test";

import { readPuzzle } from "../crates/trihop-cli/page/read.js";
import { trihop } from "./program.js";

const NINES = "9".repeat(1000);

/** Each text, and its numbers. */
const READ = [
  [" -1 2 300 0 3 5 ", "-1 2 300 0 3 5"],
  ["-1,2,300,0,3,5", "-1 2 300 0 3 5"],
  ["-1,2,300 0,3,5", "-1 2 300 0 3 5"],
  ["-1, 2, 300, 0, 3, 5", "-1 2 300 0 3 5"],
  ["-1,2, 300 0,3, 5", "-1 2 300 0 3 5"],
  ["(−1, 2, 300) [0, 3, 5]", "-1 2 300 0 3 5"],
  ["⟨﹣1, 2, 300⟩ “0 3 5”", "-1 2 300 0 3 5"],
  ["（－１，２，３００）　０、３、５", "-1 2 300 0 3 5"],
  ["–1;2;300\t+0\t03\t5\u200b", "-1 2 300 0 3 5"],
  ["1 200 300 2 400 500", "1 200 300 2 400 500"],
  ["1,200,300 2,400,500", "1 200 300 2 400 500"],
  ["100,200,300,400,500,600", "100 200 300 400 500 600"],
  ["(100,200,300) (400,500,600)", "100 200 300 400 500 600"],
  ["001 050 100 000 003 005", "1 50 100 0 3 5"],
  [`1 2 3 4 5 ${NINES}`, `1 2 3 4 5 ${NINES}`],
];

/** Each text, and the cause that the page gives. */
const REFUSED = [
  ["", /has 0/],
  ["1 2 3 0 3", /has 5/],
  ["1 2 3 0 3 5 8", /has 7/],
  ["1 2 3 0 3.5 5", /decimal point/],
  ["1 2 3 0 3 1.000", /decimal point/],
  ["1,5 2,5 3,5", /decimal commas/],
  ["1 050 3 0 3 5", /grouped digits/],
  ["1 200;2 300;3 400", /grouped digits/],
  ["1 200\t2 300\t3 400", /grouped digits/],
  ["1,234 2,345 3,456", /thousands/],
  ["1，234, 2，345, 3，456", /thousands/],
  ["1,000,2,500,3,750", /thousands/],
  ["1 2 3 4 5 1,000,000", /thousands/],
  ["1 2 3 4 5,600", /thousands/],
  ["1;2 3 0 3 5", /mixes separators/],
  ["1 (2) 3 0 3 5", /bracket/],
  ["1 / 2 3 0 3 5", /“\/” is not/],
  ["1 2 3/4 5 6", /“3\/4” is not/],
  ["1 1 3 0 3 5", /one point/],
  ["1 2 3 0 3 1e9", /“1e9” is not/],
  ["1 2 3 0 3 10⁹", /“10⁹” is not/],
  ["1 2 3 0 3 0x10", /“0x10” is not/],
  ["1 2 3 0 3 - 5", /“-” is not/],
  [`1 2 3 0 3 1${NINES}`, /more than 1000 digits/],
];

function readByProgram(text) {
  const { start, goal } = JSON.parse(trihop("explain --format json", text));
  return [...start.position, ...goal.position];
}

test("both read a puzzle as people type it", () => {
  for (const [text, numbers] of READ) {
    assert.equal(readPuzzle(text).join(" "), numbers, text);
    assert.equal(readByProgram(text).join(" "), numbers, text);
  }
});

test("both refuse doubtful text, and the page names the cause", () => {
  for (const [text, cause] of REFUSED) {
    assert.throws(() => readPuzzle(text), cause, text);
    assert.throws(() => readByProgram(text), { status: 2 }, text);
  }
});

test("the page reads a case as a hint of `trihop test` writes it", () =>
  assert.equal(readPuzzle("-2 5 700 / 1 2 5").join(" "), "-2 5 700 1 2 5"));
