// Seeded random play through every task. Whatever the student does, the page says where they are,
// and its advice leads back to the task.

import assert from "node:assert/strict";
import test from "node:test";

import { attemptAt, playMove } from "../crates/trihop-cli/page/attempt.js";
import { afterFourJumps } from "../crates/trihop-cli/page/rules.js";
import { STEPS } from "../crates/trihop-cli/page/steps.js";
import { goTo, LAPTOP, PHONE, press, skip, visit } from "./harness.js";
import { seeded, written } from "./program.js";

const MOVES_PER_TASK = 40;
/** What docs/play.md promises to hold any step. */
const FRAME_HEIGHT = 1040;

/**
 * Runs in the page. It makes a move for each number, then takes the page's advice, and reports each
 * state.
 */
function play(numbers) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const key = (name) => () =>
    one(".piece").dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));
  const enter = (input, value) => {
    Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    input.form?.requestSubmit();
  };
  const fault = () => one("#status.fault, .retry p")?.innerText;
  const advised = () =>
    all("#undo, #reset, #retry").find((control) => fault().includes(control.innerText));
  const look = () => {
    const [status, undo, board] = [one("#status"), one("#undo"), one("#board")];
    return {
      place: one("#place").innerText,
      pieces: all(".piece")
        .map((piece) => piece.dataset.at)
        .join(" "),
      you: all("#figure .you b").map((node) => node.innerText.replaceAll("−", "-")),
      boxes: all("#figure button.node").length,
      openBoxes: all('#figure button.node[aria-disabled="false"]').length,
      marked: all(".log td")
        .find((cell) => cell.innerText.startsWith("▸"))
        ?.innerText.slice(2)
        .replaceAll("−", "-"),
      answered: Boolean(one("#onward, .piece[aria-pressed=true]") || fault()),
      status: status?.innerText,
      height: document.documentElement.scrollHeight,
      undoAt:
        undo && Math.round(undo.getBoundingClientRect().top - board.getBoundingClientRect().top),
      spills:
        document.documentElement.scrollWidth > innerWidth ||
        all("#status, .node").some(
          (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth,
        ),
    };
  };

  const states = [look()];
  for (const number of numbers) {
    const clicks = all(".stage button, .choices button").map((control) => () => control.click());
    const typing = all("main input").map((input) => () => enter(input, number % 30));
    const jumps = one("#board") ? ["ArrowLeft", "ArrowRight", "ArrowUp"].map(key) : [];
    const moves = [...clicks, ...typing, ...jumps, ...jumps, ...jumps];
    moves[number % moves.length]?.();
    states.push(look());
  }
  if (one("#board")) key("Escape")();
  for (let presses = 0; presses <= numbers.length && fault(); presses++) advised()?.click();
  return { states, faultLeft: fault() };
}

/** The positions that a task's own moves go through, if any other is a wrong move. */
function course(step, index) {
  const { moves, until } = step.tasks[index] ?? {};
  if (typeof moves !== "string" || until === afterFourJumps) return null;
  const attempt = attemptAt(step, index);
  for (const move of moves) playMove(attempt, move);
  return attempt.game.visited.map((path) => attempt.game.pieces(path).join(" "));
}

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  for (const lang of ["en", "zh"]) {
    test(`on a ${device}, in ${lang}, every move gets an answer`, () =>
      visit(written(`play --lang ${lang}`), options, async (page) => {
        await page.clock.install();
        const below = seeded(options.viewport.width + lang.charCodeAt(0));
        let wrongMoves = 0;
        for (const [number, step] of STEPS.entries()) {
          await goTo(page, `lesson-${number + 1}`);
          for (let index = 0; index <= step.tasks.length; index++) {
            const { states, faultLeft } = await page.evaluate(
              play,
              Array.from({ length: MOVES_PER_TASK }, () => below(1e6)),
            );
            const rightPositions = course(step, index);
            for (const state of states) {
              const where = `${number + 1}.${index + 1}: ${JSON.stringify(state)}`;
              assert.match(
                state.place,
                index < step.tasks.length ? new RegExp(`^\\D+${index + 1}\\D`) : /idea|要点/,
                where,
              );
              assert.ok(!state.spills && state.status !== "", where);
              assert.ok(state.height <= FRAME_HEIGHT, where);
              if (state.boxes > 0) assert.deepEqual(state.you, [state.pieces], where);
              if (state.boxes > 1) assert.ok(state.openBoxes > 0, where);
              if (/Ledger$/.test(step.tasks[index]?.figure)) {
                assert.equal(state.marked, state.pieces, where);
              }
              assert.equal(state.undoAt, states[0].undoAt, where);
              if (!rightPositions || rightPositions.includes(state.pieces)) continue;
              assert.ok(state.answered, where);
              wrongMoves++;
            }
            assert.equal(faultLeft, undefined, `${number + 1}.${index + 1}`);
            if (index === step.tasks.length) break;
            if ((await page.locator("#onward").count()) === 0) await skip(page);
            await press(page, "#onward");
          }
        }
        assert.ok(wrongMoves > 100, `only ${wrongMoves} wrong moves were made`);
      }));
  }
}
