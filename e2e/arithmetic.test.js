// The page's own arithmetic, held to the program's. It needs no browser.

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
