// Shows a step of the lesson: one task at a time, and then its idea.

import { board, boardControls, status } from "./board.js";
import { button, h } from "./dom.js";
import { FIGURES } from "./figures.js";
import { entry, refusal } from "./form.js";
import { readInteger } from "./read.js";
import { act, beginStep, go, keep, lessonGame, state, stepAddress } from "./state.js";
import { STEPS } from "./steps.js";
import { prose, say } from "./text.js";

/** @import { Move } from "./path.js" */
/** @import { Attempt } from "./state.js" */
/** @import { Step, Task } from "./steps.js" */

/** @type {Record<string, Move>} */
const MOVES = { L: "left", R: "right", U: "parent" };

/** A task once done stays done, whatever the reader moves next. @param {Attempt} attempt */
export function checkTask(attempt) {
  attempt.passed ||= attempt.step.tasks[attempt.task].until?.(attempt) ?? false;
}

/** @param {Attempt} attempt */
export function lessonView(attempt) {
  const { game, step } = attempt;
  const task = step.tasks[attempt.task];
  const { figure, byRuns, marksCentre } = task ?? step.tasks[step.tasks.length - 1];
  const centre = marksCentre && attempt.passed;
  return h(
    "main",
    { id: "lesson" },
    h(
      "nav.steps",
      { "aria-label": say("Steps", "课程目录") },
      STEPS.map((other, index) => stepButton(other, index, other === step)),
    ),
    h(
      "section.card.guide",
      {},
      h("h2", {}, prose(step.title)),
      h(
        "div.dots",
        { "aria-hidden": true },
        [...step.tasks, step.idea].map((_, index) =>
          h("i", { class: index <= attempt.task && "reached" }),
        ),
      ),
      h(
        "div",
        { id: "words", "aria-live": "polite" },
        task ? taskView(attempt, task) : ideaView(step),
      ),
    ),
    h(
      "div.stage",
      {},
      step.board &&
        h(
          "section.card.play",
          {},
          board(game, { gaps: step.board === "gaps" && !centre, centre }),
          h(
            "div.bar",
            {},
            status(game),
            byRuns &&
              button(".primary", say("Whole run", "连跳一段"), () => act(() => game.climbRun()), {
                id: "run",
                off: game.now.path.length === 0,
              }),
            boardControls(game),
          ),
        ),
      h(
        "section.card",
        { id: "figure" },
        FIGURES[task ? figure : (step.ideaFigure ?? figure)](attempt),
      ),
    ),
  );
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {boolean} current
 */
function stepButton(step, index, current) {
  const content = [h("b", {}, `${index + 1}`), h("span", {}, prose(step.name))];
  return button(
    state.kept[stepAddress(step)] ? ".done" : "",
    content,
    () => go(stepAddress(step)),
    { "aria-current": current },
  );
}

/**
 * @param {Attempt} attempt
 * @param {Task} task
 */
function taskView(attempt, task) {
  const { step, passed, told, guess } = attempt;
  const ask = h(
    "p.ask",
    { id: `ask-${attempt.task}`, tabindex: -1, "data-focus": !passed || undefined },
    prose(task.ask),
  );
  if (passed) {
    const onward =
      attempt.task + 1 < step.tasks.length
        ? say("Continue", "继续")
        : say("What this shows", "这说明了什么");
    return [
      ask,
      h("p.reply.right", {}, !told && "✓ ", prose(task.then)),
      h(
        "div.actions",
        {},
        button(".primary", onward, () => nextTask(attempt), { id: "onward", "data-focus": true }),
      ),
    ];
  }
  const offer = (/** @type {string} */ text) =>
    Object.assign(attempt, { guess: text, passed: text === task.answer });
  const choices = task.choices?.map((choice) => {
    const name = typeof choice === "string" ? choice : choice[0];
    return button("", prose(choice), () => offer(name), { class: name === guess && "wrong" });
  });
  const box = entry("guess", {
    name: say("Your answer", "你的答案"),
    action: say("Check", "提交"),
    read: readInteger,
    use: (value) => offer(`${value}`),
  });
  const reply = guess !== null && (task.replies?.[guess] ?? task.hint);
  return [
    ask,
    choices ? h("div.choices", {}, choices) : task.answer && box,
    refusal("guess") || (reply && h("p.reply", {}, "✗ ", prose(reply))),
    h(
      "div.actions",
      {},
      button(
        ".quiet",
        task.moves ? say("Show me", "看演示") : say("Tell me", "直接看答案"),
        () => tell(attempt, task),
        { id: "tell" },
      ),
    ),
  ];
}

/**
 * Passes a task for the reader, and starts to play its moves.
 * @param {Attempt} attempt
 * @param {Task} task
 */
function tell(attempt, { moves }) {
  Object.assign(attempt, { passed: true, told: true });
  if (!moves) return;
  act((game) => game.now.made > 0n && game.restart());
  Object.assign(state, { playing: true, toShow: [...moves] });
}

/** @param {Attempt} attempt */
export function showNextMove({ game, step, task }) {
  const [letter, ...rest] = state.toShow;
  if (step.tasks[task].byRuns) game.climbRun(true);
  else game.jump(MOVES[letter], true);
  Object.assign(state, { playing: rest.length > 0, toShow: rest });
}

/** @param {Attempt} attempt */
function nextTask(attempt) {
  const task = attempt.step.tasks[++attempt.task];
  Object.assign(
    attempt,
    { passed: !task, told: false, guess: null },
    task?.puzzle && { game: lessonGame(task.puzzle), tried: [] },
  );
  if (!task) keep(stepAddress(attempt.step), "done");
  act(() => (state.typed.guess = ""));
}

/** @param {Step} step */
function ideaView(step) {
  const next = STEPS[STEPS.indexOf(step) + 1];
  const onward = next
    ? [say("Next: ", "下一节："), ...prose(next.name)]
    : say("Play any puzzle", "自己出题试试");
  return [
    h(
      "div.idea",
      { id: "idea", tabindex: -1, "data-focus": true },
      step.idea.map((paragraph) => h("p", {}, prose(paragraph))),
    ),
    h(
      "div.actions",
      {},
      button(".primary", onward, () => go(next ? stepAddress(next) : state.latest.puzzle), {
        id: "onward",
      }),
      button(".quiet", say("Do it again", "再做一遍"), () => act(() => beginStep(step))),
    ),
  ];
}
