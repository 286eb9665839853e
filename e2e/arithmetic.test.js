// The page's own arithmetic and reading, held to the program's. These need no browser.

import assert from "node:assert/strict";
import test from "node:test";

import { Game, randomPuzzle } from "../crates/trihop-cli/page/game.js";
import { readPuzzle } from "../crates/trihop-cli/page/read.js";
import { generated, trihop } from "./program.js";

const answerOf = ({ distance }) => (distance === null ? "NO" : `YES\n${distance}`);
const solved = (puzzles) => trihop("solve", puzzles.join("\n")).match(/NO|YES\n\d+/g);

test("the page's answers are those of `trihop solve`", () => {
  for (const [limit, count] of [
    ["10", 2000],
    ["1e9", 3000],
    ["1e40", 1000],
    ["1e999", 52],
  ]) {
    const puzzles = generated(`--limit ${limit} --count ${count}`);
    assert.equal(puzzles.length, count);
    assert.deepEqual(
      puzzles.map((puzzle) => answerOf(new Game(readPuzzle(puzzle)))),
      solved(puzzles),
    );
  }
});

test("every jump on offer is legal, and leaves the distance that `trihop solve` gives", () => {
  const [reached, expected] = [[], []];
  for (const puzzle of generated("--count 260")) {
    const game = new Game(readPuzzle(puzzle));
    for (const choice of [2, 0, 1, 1, 2, 0]) {
      const { from, over, to, path } = game.jumps().at(choice % game.jumps().length);
      const others = game.pieces().filter((piece) => piece !== from);
      assert.deepEqual(
        others.filter((piece) => (piece - from) * (piece - to) <= 0n),
        [over],
      );
      game.walk(path);
      assert.deepEqual(new Set(game.pieces()), new Set([...others, 2n * over - from]));
      reached.push([...game.pieces(), ...puzzle.split(" ").slice(3)].join(" "));
      expected.push(answerOf({ distance: game.remaining() }));
    }
  }
  assert.deepEqual(solved(reached), expected);
});

test("a random puzzle has the length that was asked for", () => {
  const lengths = [2, 3, 5, 20, 1000000].flatMap((length) => Array(100).fill(length));
  assert.deepEqual(
    solved(lengths.map((length) => randomPuzzle(length).join(" "))),
    lengths.map((length) => `YES\n${length}`),
  );
});

test("a puzzle is read as people type it", () => {
  for (const typed of [
    " -1 2 300 0 3 5 ",
    "-1,2,300,0,3,5",
    "-1,2,300 0,3,5",
    "-1, 2, 300, 0, 3, 5",
    "(−1, 2, 300) [0, 3, 5]",
    "（－１，２，３００）　０、３、５",
    "–1;2;300\t+0\t03\t5\u200b",
  ]) {
    assert.deepEqual(readPuzzle(typed), [-1n, 2n, 300n, 0n, 3n, 5n], typed);
  }
  for (const typed of ["100,200,300,400,500,600", "(100,200,300) (400,500,600)"]) {
    assert.equal(readPuzzle(typed).join(" "), "100 200 300 400 500 600");
  }
  assert.equal(readPuzzle(`1 2 3 4 5 -00${"9".repeat(1000)}`)[5], 1n - 10n ** 1000n);
});

test("doubtful text is refused, with its cause", () => {
  for (const [typed, cause] of [
    ["", /has 0/],
    ["1 2 3 0 3", /has 5/],
    ["1 2 3 0 3 5 8", /has 7/],
    ["1 2 3 0 3.5 5", /decimal point/],
    ["1 2 3 0 3 1.000", /decimal point/],
    ["1,5 2,5 3,5", /decimal commas/],
    ["1 200;2 300;3 400", /grouped digits/],
    ["1 200\t2 300\t3 400", /grouped digits/],
    ["1,234 2,345 3,456", /thousands/],
    ["1，234, 2，345, 3，456", /thousands/],
    ["1,200,300 2,400,500", /thousands/],
    ["1,000,2,500,3,750", /thousands/],
    ["1 2 3 4 5 1,000,000", /thousands/],
    ["1 2 3 4 5,600", /thousands/],
    ["1 (2) 3 0 3 5", /bracket/],
    ["1 1 3 0 3 5", /one point/],
    ["1 2 3 0 3 1e9", /“1e9” is not/],
    ["1 2 3 0 3 10⁹", /“10⁹” is not/],
    ["1 2 3 0 3 0x10", /“0x10” is not/],
    ["1 2 3 0 3 - 5", /“-” is not/],
    [`1 2 3 0 3 1${"0".repeat(1000)}`, /more than 1000 digits/],
  ]) {
    assert.throws(() => readPuzzle(typed), cause, typed);
  }
});
