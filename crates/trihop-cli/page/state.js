// All that can change, and the address that chooses what is on show.

import { Game } from "./game.js";
import { resume, stepAddress } from "./progress.js";
import { readPuzzle, Unreadable } from "./read.js";
import { STEPS } from "./steps.js";
import { keep, kept } from "./storage.js";

/** @import { Attempt } from "./attempt.js" */
/** @typedef {typeof SECRETS[number]} Secret */
/** @typedef {"puzzle" | "jump" | "guess"} Field */
/** @typedef {{game: Game, revealed: Set<Secret>}} Puzzle */

/** What the program wrote into the page. */
const settings = document.body.dataset;
const SAMPLE = "1,2,3,0,3,5";
const SECRETS = /** @type {const} */ (["answer", "tree", "neighbours", "invariants"]);
/** The step that the command asked for, or else the one that was open when the reader left. */
const OPENING_STEP = settings.step ? `lesson-${settings.step}` : kept("step") || "lesson-1";
/** Each run of a command may write the same file. A server may give no date, which reads as now. */
const WRITTEN = location.protocol === "file:" ? [document.lastModified] : [];
/** Where a command chose the language, a switch holds for that one page, until it is written again. */
const LANGUAGE_KEY = `language ${settings.lang && [settings.lang, location.pathname, settings.puzzle, ...WRITTEN]}`;
const BROWSER_LANGUAGE = navigator.language.startsWith("zh") ? "zh-Hans" : "en";

/** What lasts only while the reader stays at one address. */
function fleeting() {
  return {
    /** The piece whose landings are offered. @type {bigint | null} */
    chosen: null,
    /** Says why the move that was asked for cannot be made. @type {(() => string) | null} */
    objection: null,
    /** The reader has done something since the last drawing. */
    awaitsReply: false,
    /**
     * Where a piece was taken, and how far it has been pulled.
     * @type {{piece: bigint, x: number, pull: number} | null}
     */
    drag: null,
    /** Whether the last thing done was to let go of a dragged piece. */
    dropped: false,
    /** The length of the history when the slider was taken. @type {number | null} */
    slidFrom: null,
    playing: false,
    /** The moves that a step of the lesson has yet to play. @type {(string | bigint)[]} */
    toShow: [],
    /** The id of the text that was last copied. */
    copied: "",
    /** @type {Record<Field, string>} */
    typed: { puzzle: "", jump: "", guess: "" },
    /** @type {{field: Field, error: Unreadable} | null} */
    refusal: null,
  };
}

export const state = {
  /** Every address visited keeps its game. @type {Map<string, Puzzle | Attempt>} */
  scenes: new Map(),
  address: "",
  language: kept(LANGUAGE_KEY) || settings.lang || BROWSER_LANGUAGE,
  /** Where the two tabs lead. */
  latest: { lesson: OPENING_STEP, puzzle: settings.puzzle || SAMPLE },
  /** The one panel that a narrow page has room for. */
  panel: "tree",
  randomLength: "5",
  boardWidth: 600,
  ...fleeting(),
};

/** @param {string} language */
export function chooseLanguage(language) {
  state.language = language;
  keep(LANGUAGE_KEY, language);
}

export function scene() {
  return /** @type {Puzzle | Attempt} */ (state.scenes.get(state.address));
}

/** Whether the task on show is about the pieces just as they stand. */
export function isForLooking() {
  const current = scene();
  return "step" in current && Boolean(current.step.tasks.at(current.task)?.forLooking);
}

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/** Opens a puzzle afresh. Undo brings back a game that was under way. @param {bigint[]} numbers */
export function openPuzzle(numbers) {
  const address = numbers.join(",");
  const game = state.scenes.get(address)?.game ?? new Game(numbers);
  act(() => game.restart());
  state.scenes.set(address, puzzleOf(game));
  go(address);
}

/** @param {Game} game @returns {Puzzle} */
function puzzleOf(game) {
  return { game, revealed: new Set(settings.answers === "shown" ? SECRETS : []) };
}

/** A bad address leaves the puzzle as it was, and its text in the box to be mended. */
export function followAddress() {
  // Unlike decodeURIComponent, this takes a stray percent sign as it is.
  const hash = new URLSearchParams(
    `=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`,
  ).get("");
  const text = hash || settings.puzzle || OPENING_STEP;
  // An empty address could mean another step, or another puzzle, by the time Back returns to it.
  if (!hash) history.replaceState(null, "", `${location.href.split("#")[0]}#${text}`);
  Object.assign(state, fleeting());
  const step = STEPS[Number(text.match(/^lesson-(\d+)$/)?.[1]) - 1];
  if (step) {
    state.address = state.latest.lesson = stepAddress(step);
    state.scenes.set(state.address, resume(step));
    keep("step", state.address);
    return;
  }
  const given = readField("puzzle", () => readPuzzle(text));
  const numbers = given ?? readPuzzle(state.latest.puzzle);
  state.address = state.latest.puzzle = numbers.join(",");
  state.typed.puzzle = given
    ? `${numbers.slice(0, 3).join(" ")}   ${numbers.slice(3).join(" ")}`
    : text;
  if (!scene()) state.scenes.set(state.address, puzzleOf(new Game(numbers)));
}

/**
 * Reads a field. If it is refused, the reason goes on show and the result is `null`.
 * @template T
 * @param {Field} field
 * @param {(text: string) => T} read
 */
export function readField(field, read) {
  Object.assign(state, { refusal: null, awaitsReply: true });
  try {
    return read(state.typed[field]);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    state.refusal = { field, error };
    return null;
  }
}

/**
 * Whatever the player does to the game ends playback and drops the chosen piece.
 * @param {(game: Game) => unknown} change
 */
export function act(change) {
  Object.assign(state, {
    playing: false,
    chosen: null,
    objection: null,
    awaitsReply: true,
    dropped: false,
    slidFrom: null,
    refusal: null,
  });
  change(scene().game);
}
