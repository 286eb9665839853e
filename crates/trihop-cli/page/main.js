// The one function that draws the state, and the events that lead to it.

import { checkTask } from "./attempt.js";
import { button, h, patch } from "./dom.js";
import { fly, marksOnBoard } from "./flight.js";
import { pressKey } from "./keys.js";
import { lessonView, showNextMove } from "./lesson.js";
import { dismissInFull, inFull } from "./numbers.js";
import { keepAttempt } from "./progress.js";
import { chooser, puzzleView } from "./puzzle.js";
import { bringFocusIntoView, bringReplyIntoView, bringTaskIntoView } from "./scroll.js";
import { shieldLastTap } from "./shield.js";
import { chooseLanguage, followAddress, go, scene, state } from "./state.js";
import { isWriteTo } from "./storage.js";
import { say, shortened } from "./text.js";
import { magnify } from "./zoom.js";

/** @import { Game } from "./game.js" */
/** @import { Path } from "./path.js" */

const PLAY_MS = 1000;

/**
 * What the last drawing showed, so that the next can lead on from it.
 * @type {{game?: Game, path: Path, screen: string}}
 */
let shown = { path: [], screen: "" };
let playTimer = 0;

function page() {
  const current = scene();
  const inLesson = "step" in current;
  shortened.clear();
  const content = inLesson ? lessonView(current) : puzzleView(current);
  const switchLanguage = () => {
    chooseLanguage(say("zh-Hans", "en"));
    shieldLastTap();
  };
  return [
    h(
      "header",
      {},
      h("h1", {}, h("i", { "aria-hidden": true }), h("span", {}, say("Three checkers", "跳跳棋"))),
      !inLesson && chooser(),
      h(
        "nav.tabs",
        {},
        button("", say("Lesson", "课程"), () => go(state.latest.lesson), {
          "aria-current": inLesson,
        }),
        button("", say("Any puzzle", "自由练习"), () => go(state.latest.puzzle), {
          "aria-current": !inLesson,
        }),
      ),
      button("", say("中文", "English"), switchLanguage, {
        id: "language",
        lang: say("zh-Hans", "en"),
      }),
    ),
    content,
    shortened.size > 0 && inFull(),
  ];
}

/** @param {boolean} prompted By the reader, and not by a timer, another tab or a frame's host. */
function draw(prompted = true) {
  const current = scene();
  const { game } = current;
  if ("step" in current) {
    checkTask(current);
    keepAttempt(current);
  }
  document.documentElement.lang = state.language;
  document.title = say("Three checkers", "跳跳棋");
  magnify(root);

  const [marks, focused] = [marksOnBoard(), document.activeElement];
  const section = focused?.closest(".solution, section");
  patch(root, page());
  const width = document.getElementById("board")?.clientWidth;
  if (width && width !== state.boardWidth) {
    state.boardWidth = width;
    patch(root, page());
  }
  const lostFocus = !focused?.isConnected;
  if (lostFocus) {
    const heir = section?.querySelector("[data-focus]");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  const { path } = game.now;
  if (path !== shown.path) {
    fly(marks, game === shown.game ? game.jumpBetween(shown.path, path) : undefined, state.dropped);
  }
  const screen = screenName();
  const isNewScreen = shown.screen !== "" && screen !== shown.screen;
  if (isNewScreen) shieldLastTap();
  // Scrolling in a frame scrolls its host too, whose reader may have moved on.
  if (prompted || window === top) {
    if (isNewScreen) bringTaskIntoView();
    if (isNewScreen || lostFocus) bringFocusIntoView();
    if (state.awaitsReply) bringReplyIntoView();
  }
  state.awaitsReply = false;
  shown = { game, path, screen };

  // A timer that is running is left alone, so that typing does not hold up the next jump.
  if (state.playing) playTimer ||= setTimeout(playOn, PLAY_MS);
  else stopTimer();
}

/** It changes whenever controls come, go or move. */
function screenName() {
  const current = scene();
  const parts =
    "step" in current ? [current.task, current.passed, current.guess] : [current.revealed.size];
  return [state.address, ...parts].join(" ");
}

function stopTimer() {
  clearTimeout(playTimer);
  playTimer = 0;
}

function playOn() {
  stopTimer();
  const current = scene();
  if ("step" in current) showNextMove(current);
  else {
    current.game.advance();
    state.playing = !current.game.solved;
  }
  draw(false);
}

/** @param {boolean} prompted */
function showAddress(prompted) {
  followAddress();
  draw(prompted);
}

const root = document.body.appendChild(document.createElement("div"));
root.id = "page";
// A handler only changes the state. Its event then bubbles up to here.
for (const type of [
  "click",
  "input",
  "change",
  "submit",
  "pointerdown",
  "pointerup",
  "pointercancel",
]) {
  addEventListener(type, () => draw());
}
for (const type of ["focusin", "pointerdown", "keydown"]) addEventListener(type, dismissInFull);
addEventListener("resize", () => draw(false));
addEventListener("pointermove", () => state.drag && draw());
addEventListener("keydown", (event) => pressKey(event) && draw());
addEventListener("hashchange", () => showAddress(document.hasFocus()));
// A tab that fell behind in its step would, with its next move, undo what was done in another.
addEventListener("storage", (event) => isWriteTo(event, state.address) && showAddress(false));
showAddress(false);
