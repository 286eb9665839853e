// All that can change, and the address that chooses what is on show.

import { Game } from "./game.js";
import { readPuzzle, Unreadable } from "./read.js";
import { STEPS } from "./steps.js";

/** @import { Step } from "./steps.js" */
/** @typedef {typeof SECRETS[number]} Secret */
/** @typedef {"puzzle" | "jump" | "guess"} Field */
/** @typedef {{game: Game, revealed: Set<Secret>}} Puzzle */
/**
 * The reader's way through a step.
 * @typedef {object} Attempt
 * @property {Game} game
 * @property {Step} step
 * @property {number} task One past the last when the idea is on show.
 * @property {boolean} passed
 * @property {boolean} told The reader passed by asking.
 * @property {string | null} guess
 * @property {bigint[]} tried The numbers chosen in the figure.
 */

/** What the program wrote into the page. */
const settings = document.body.dataset;
const SAMPLE = "1,2,3,0,3,5";
const SECRETS = /** @type {const} */ (["answer", "tree", "neighbours", "invariants"]);

/** What lasts only while the reader stays at one address. */
function fleeting() {
  return {
    /** The piece whose landings are offered. @type {bigint | null} */
    chosen: null,
    /** Where a piece was taken, and how far it has been pulled. @type {{piece: bigint, x: number, pull: number} | null} */
    drag: null,
    /** Whether the last thing done was to let go of a dragged piece. */
    dropped: false,
    /** The length of the history when the slider was taken. @type {number | null} */
    slidFrom: null,
    playing: false,
    /** The moves that a step of the lesson has yet to play. @type {string[]} */
    toShow: [],
    /** @type {Record<Field, string>} */
    typed: { puzzle: "", jump: "", guess: "" },
    /** @type {{field: Field, error: Unreadable} | null} */
    refusal: null,
  };
}

export const state = {
  /** What outlasts a reload: the language chosen and the steps done. @type {Record<string, string | undefined>} */
  kept: withStorage((storage) => ({ ...storage })) ?? {},
  /** Every address visited keeps its game. @type {Map<string, Puzzle | Attempt>} */
  scenes: new Map(),
  address: "",
  /** Where the two tabs lead. */
  latest: { lesson: "lesson-1", puzzle: settings.puzzle || SAMPLE },
  /** The one panel that a narrow page has room for. */
  panel: "tree",
  randomLength: "5",
  boardWidth: 600,
  ...fleeting(),
};

/**
 * A browser may deny storage, as it does in some frames.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  state.kept[name] = value;
  withStorage((storage) => storage.setItem(name, value));
}

export function language() {
  return (
    state.kept["page-language"] ||
    settings.lang ||
    (navigator.language.startsWith("zh") ? "zh-Hans" : "en")
  );
}

export function scene() {
  return /** @type {Puzzle | Attempt} */ (state.scenes.get(state.address));
}

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/** A bad address leaves the puzzle as it was, and its text in the box to be mended. */
export function followAddress() {
  // Unlike decodeURIComponent, this takes a stray percent sign as it is.
  const hash = new URLSearchParams(
    `=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`,
  ).get("");
  const text = hash || settings.puzzle || "lesson-1";
  Object.assign(state, fleeting());
  const step = STEPS[Number(text.match(/^lesson-(\d+)$/)?.[1]) - 1];
  if (step) {
    state.address = state.latest.lesson = stepAddress(step);
    if (!scene()) beginStep(step);
    return;
  }
  const given = readField("puzzle", () => readPuzzle(text));
  const numbers = given ?? readPuzzle(state.latest.puzzle);
  state.address = state.latest.puzzle = numbers.join(",");
  state.typed.puzzle = given
    ? `${numbers.slice(0, 3).join(" ")}   ${numbers.slice(3).join(" ")}`
    : text;
  const revealed = new Set(settings.answers === "shown" ? SECRETS : []);
  if (!scene()) state.scenes.set(state.address, { game: new Game(numbers), revealed });
}

/** @param {Step} step */
export function stepAddress(step) {
  return `lesson-${STEPS.indexOf(step) + 1}`;
}

/** @param {string} numbers The lesson's own, so they need no checks. */
export function lessonGame(numbers) {
  return new Game(numbers.split(/\s+/).map(BigInt));
}

/** @param {Step} step */
export function beginStep(step) {
  state.scenes.set(stepAddress(step), {
    game: lessonGame(step.puzzle),
    step,
    task: 0,
    passed: false,
    told: false,
    guess: null,
    tried: [],
  });
}

/**
 * Reads a field. If it is refused, the reason goes on show and the result is `null`.
 * @template T
 * @param {Field} field
 * @param {(text: string) => T} read
 */
export function readField(field, read) {
  state.refusal = null;
  try {
    return read(state.typed[field]);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    state.refusal = { field, error };
    return null;
  }
}

/** Whatever the player does to the game ends playback and drops the chosen piece. @param {(game: Game) => unknown} change */
export function act(change) {
  Object.assign(state, {
    playing: false,
    chosen: null,
    dropped: false,
    slidFrom: null,
    refusal: null,
  });
  change(scene().game);
}
