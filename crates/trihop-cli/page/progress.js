// The reader's place and moves in each step of the lesson, to and from the storage.

import { attemptAt } from "./attempt.js";
import { same } from "./path.js";
import { STEPS } from "./steps.js";
import { keep, kept } from "./storage.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Step } from "./steps.js" */

/** The attempt on show, as this tab last read or wrote it. */
let lastRecord = "";

/** @param {Step} step */
export function stepAddress(step) {
  return `lesson-${STEPS.indexOf(step) + 1}`;
}

/** @param {Step} step */
export function isDone(step) {
  return kept(`${stepAddress(step)} done`) !== "";
}

/**
 * Only a change is written, so a tab that is merely looked at cannot undo the work of another.
 * @param {Attempt} attempt
 */
export function keepAttempt(attempt) {
  const record = recordOf(attempt);
  if (record === lastRecord) return;
  lastRecord = record;
  const address = stepAddress(attempt.step);
  keep(address, record);
  if (attempt.task === attempt.step.tasks.length) keep(`${address} done`, "yes");
}

/** Another edition of the page may have kept a task or a puzzle that this one lacks. @param {Step} step */
export function resume(step) {
  const { task, passed, work, walk } = keptRecord(stepAddress(step));
  const attempt = attemptAt(step, Math.min(task, step.tasks.length));
  if (passed) Object.assign(attempt, { passed, told: true });
  if (walk && same(walk.history[0].path, attempt.game.start.path)) {
    Object.assign(attempt, work);
    Object.assign(attempt.game, walk);
  }
  lastRecord = recordOf(attempt);
  return attempt;
}

/** JSON has no big integers, so each is written as its digits and an n. @param {Attempt} attempt */
function recordOf({ task, passed, told, guess, tried, game: { history, visited } }) {
  return JSON.stringify(
    { task, passed, work: { told, guess, tried }, walk: { history, visited } },
    (_, value) => (typeof value === "bigint" ? `${value}n` : value),
  );
}

/**
 * @param {string} address
 * @returns {{task: number, passed: boolean, work?: object, walk?: Pick<Attempt["game"], "history">}}
 */
function keptRecord(address) {
  try {
    return JSON.parse(kept(address), (_, value) =>
      typeof value === "string" && /^\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
    );
  } catch {
    // The page of trihop 0.2 kept only the place.
    return { task: Number(kept(`${address} task`)), passed: kept(`${address} passed`) !== "" };
  }
}
