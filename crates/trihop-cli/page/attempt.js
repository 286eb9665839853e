// The reader's way through one step of the lesson, with no knowledge of the page.

import { Game } from "./game.js";

/** @import { Move } from "./path.js" */
/** @import { Step } from "./steps.js" */
/**
 * @typedef {object} Attempt
 * @property {Game} game
 * @property {Step} step
 * @property {number} task One past the last when the idea is on show.
 * @property {boolean} passed
 * @property {boolean} told The reader passed by asking.
 * @property {string | null} guess
 * @property {bigint[]} tried The numbers chosen in the figure.
 */

/** @type {Record<string, Move>} */
const MOVES = { L: "left", R: "right", U: "parent" };

/** @param {string} numbers The lesson's own, so they need no checks. */
export function lessonGame(numbers) {
  return new Game(numbers.split(/\s+/).map(BigInt));
}

/**
 * An attempt at the start of a task, with no move made: the page never puts moves in the reader's
 * name.
 * @param {Step} step
 * @param {number} task
 */
export function attemptAt(step, task) {
  /** @type {Attempt} */
  const attempt = {
    game: lessonGame(step.puzzle),
    step,
    task: 0,
    passed: false,
    told: false,
    guess: null,
    tried: [],
  };
  while (attempt.task < task) nextTask(attempt);
  return attempt;
}

/** @param {Attempt} attempt */
export function nextTask(attempt) {
  const task = attempt.step.tasks.at(++attempt.task);
  Object.assign(attempt, { passed: !task, told: false, guess: null });
  if (task?.puzzle) Object.assign(attempt, { game: lessonGame(task.puzzle), tried: [] });
}

/**
 * @param {Attempt} attempt
 * @param {string | bigint} move One of a task's `moves`.
 */
export function playMove({ game, tried }, move, helped = false) {
  if (typeof move === "bigint") tried.push(move);
  else if (move === "W") game.climbRun(helped);
  else game.jump(MOVES[move], helped);
}

/** What is wrong with the reader's moves, if anything. @param {Attempt} attempt */
export function faultOf(attempt) {
  return !attempt.passed && (attempt.step.tasks[attempt.task].fault?.(attempt) ?? false);
}

/** A task once done stays done, whatever the reader moves next. @param {Attempt} attempt */
export function checkTask(attempt) {
  attempt.passed ||=
    !faultOf(attempt) && (attempt.step.tasks[attempt.task].until?.(attempt) ?? false);
}
