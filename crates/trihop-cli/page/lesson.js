// Shows a step of the lesson: one task at a time, and then its idea.

import { attemptAt, faultOf, nextTask, playMove } from "./attempt.js";
import { board, boardControls, status } from "./board.js";
import { button, h } from "./dom.js";
import { FIGURES } from "./figures.js";
import { entry, refusal } from "./form.js";
import { isDone, stepAddress } from "./progress.js";
import { readInteger } from "./read.js";
import { act, go, state } from "./state.js";
import { STEPS } from "./steps.js";
import { label, prose, say } from "./text.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Step, Task } from "./steps.js" */

/** @param {Attempt} attempt */
export function lessonView(attempt) {
  const { step } = attempt;
  const task = step.tasks.at(attempt.task);
  const latest = task ?? step.tasks[step.tasks.length - 1];
  const figure = task ? task.figure : (step.ideaFigure ?? latest.figure);
  const hasBoard = step.board && !(task ? task.hidesBoard : step.ideaFigure);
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
      placeView(attempt, task),
      h(
        "div",
        { id: "words", "aria-live": "polite" },
        task ? taskView(attempt, task) : ideaView(step),
      ),
    ),
    h(
      "div.stage",
      { class: task ? (task.until ? "for-moves" : "for-question") : "for-idea" },
      hasBoard && boardCard(attempt, latest),
      h("section.card", { id: "figure" }, FIGURES[figure](attempt)),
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
  return button(isDone(step) ? ".done" : "", content, () => go(stepAddress(step)), {
    "aria-current": current,
  });
}

/**
 * @param {Attempt} attempt
 * @param {Task} task
 */
function boardCard(attempt, { byRuns, marksCentre }) {
  const { game, step, passed } = attempt;
  const centre = marksCentre && passed;
  return h(
    "section.card.play",
    {},
    board(game, { gaps: step.board === "gaps" && !centre, centre }),
    h(
      "div.bar",
      {},
      status(game, faultOf(attempt)),
      byRuns &&
        button(".primary", say("Whole run", "连跳一段"), () => act(() => game.climbRun()), {
          id: "run",
          off: game.now.path.length === 0,
        }),
      boardControls(game),
    ),
  );
}

/**
 * Where the reader is within the step, and the short cuts from there.
 * @param {Attempt} attempt
 * @param {Task | undefined} task
 */
function placeView(attempt, task) {
  const { step, passed } = attempt;
  const tell = () => act(() => Object.assign(attempt, { passed: true, told: true }));
  const [number, count] = [attempt.task + 1, step.tasks.length];
  return h(
    "div.place",
    {},
    h(
      "div.dots",
      { "aria-hidden": true },
      [...step.tasks, step.idea].map((_, index) => h("i", { class: index < number && "reached" })),
    ),
    h(
      "small",
      { id: "place" },
      task
        ? say(`Task ${number} of ${count}`, `第 ${number} 题，共 ${count} 题`)
        : say("The idea", "本节要点"),
    ),
    task &&
      isDone(step) &&
      button(".quiet", say("The idea", "看要点"), () => restartAt(attempt, count), {
        id: "to-idea",
      }),
    task?.moves &&
      button(".quiet", say("Show me", "看演示"), () => demonstrate(attempt, task), {
        id: "tell",
        off: state.playing,
      }),
    task?.answer && !passed && button(".quiet", say("Tell me", "看答案"), tell, { id: "tell" }),
    !task &&
      button(".quiet", say("Do it again", "再做一遍"), () => restartAt(attempt, 0), {
        id: "again",
      }),
  );
}

/**
 * @param {Attempt} attempt
 * @param {Task} task
 */
function taskView(attempt, task) {
  const { step, passed, told } = attempt;
  const ask = h(
    "p.ask",
    { id: `ask-${attempt.task}`, tabindex: -1, "data-focus": !passed || undefined },
    prose(task.ask),
  );
  if (!passed) return [ask, ...(task.answer ? answerView(attempt, task) : [])];
  const onward =
    attempt.task + 1 < step.tasks.length
      ? say("Continue", "继续")
      : say("What this shows", "这说明了什么");
  const goOn = () => {
    act(() => nextTask(attempt));
    state.typed.guess = "";
  };
  return [
    ask,
    h("p.reply.right", {}, !told && "✓ ", prose(task.then)),
    button(".primary", onward, goOn, { id: "onward", "data-focus": true }),
  ];
}

/**
 * The choices or the box for a number, and the reply to a wrong answer.
 * @param {Attempt} attempt
 * @param {Task} task
 */
function answerView(attempt, task) {
  const { guess } = attempt;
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
  const reply = guess && (task.replies?.[guess] ?? task.hint);
  // A wrong choice is struck out. A wrong number is named, so that each gets a reply of its own.
  const number = guess && !choices && label(BigInt(guess));
  return [
    choices ? h("div.choices", {}, choices) : box,
    refusal("guess") ||
      (reply &&
        h("p.reply", {}, "✗ ", number && say(`Not ${number}. `, `不是 ${number}。`), prose(reply))),
  ];
}

/**
 * @param {Attempt} attempt
 * @param {number} task
 */
function restartAt(attempt, task) {
  act(() => Object.assign(attempt, attemptAt(attempt.step, task)));
  state.typed.guess = "";
}

/**
 * Plays a task's moves from its start. They pass it as the reader's own would, with the last one.
 * @param {Attempt} attempt
 * @param {Task} task
 */
function demonstrate(attempt, { moves = "" }) {
  restartAt(attempt, attempt.task);
  Object.assign(state, { playing: true, toShow: [...moves] });
}

/** @param {Attempt} attempt */
export function showNextMove(attempt) {
  const [move, ...rest] = state.toShow;
  playMove(attempt, move, true);
  attempt.told = rest.length === 0;
  Object.assign(state, { playing: rest.length > 0, toShow: rest });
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
    button(".primary", onward, () => go(next ? stepAddress(next) : state.latest.puzzle), {
      id: "onward",
    }),
  ];
}
