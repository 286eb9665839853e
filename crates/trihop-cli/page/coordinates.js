// The numbers on the board, set so that each can be read apart from its neighbours.

import { h } from "./dom.js";
import { separate } from "./scale.js";
import { state } from "./state.js";
import { label, plainLabel } from "./text.js";

/** @typedef {ReturnType<typeof import("./scale.js").fit>} Scale */

/** In ems: a bold digit and a minus sign in the widest of the usual fonts, and the space between numbers. */
const EMS = { digit: 0.7, minus: 0.85, space: 0.5 };
const FONT_SIZES = { usual: 14, small: 12 };
/** The pixels between marks that a piece needs, and a number such as −3 in small type. */
export const LEAST_SPACING = 26;
/** A wider number would stick out of the card, under a mark at the board's end. */
const WIDEST_IN_ONE_ROW = 48;
/** The pixels below the axis at which a line leaves a mark, and at which it reaches its label. */
const LEADERS = { pieces: [13, 33], rings: [-17, -42], landings: [-13, -42] };

/** The width of a label's longest line, with the space beside it. @param {string} text */
function emsOf(text) {
  const ems = (/** @type {string} */ line) =>
    [...line].reduce((sum, sign) => sum + (sign === "−" ? EMS.minus : EMS.digit), EMS.space);
  return Math.max(...text.split("\n").map(ems));
}

/**
 * The font size at which any three numbers fit, and whether each fits under its mark. Rather than
 * shrink far, a shortened number puts its length on a second line.
 * @param {Scale} scale
 */
export function lettering({ points, closest }) {
  const room = state.boardWidth / 3;
  // Every number that could be shown counts, with room for a rank, so choosing a piece moves none.
  const texts = points.map((at) => plainLabel(at).replace("]", "]v10"));
  const wraps = texts.some((text) => text.includes("[") && FONT_SIZES.small * emsOf(text) > room);
  const inLines = (/** @type {string} */ text) => (wraps ? text.replace("[", "\n[") : text);
  const longest = Math.max(...texts.map(inLines).map(emsOf));
  const underMarks = Math.min(closest, WIDEST_IN_ONE_ROW) / longest;
  const oneRow = underMarks >= FONT_SIZES.small;
  const largest = wraps ? FONT_SIZES.small : FONT_SIZES.usual;
  return { size: Math.min(largest, oneRow ? underMarks : room / longest), inLines, oneRow };
}

/**
 * Short numbers share one row, each under its mark. Long ones must move apart, so a line joins each
 * to its mark: the pieces' below the axis, and above it the landings' or else the rings'.
 * @param {Record<keyof typeof LEADERS, bigint[]>} rows
 * @param {Scale} scale
 */
export function coordinates(rows, scale) {
  const { size, inLines, oneRow } = lettering(scale);
  const { x } = scale;
  const above = rows.landings.length > 0 ? "landings" : "rings";
  /** @type {(keyof typeof LEADERS)[]} */
  const kinds = oneRow ? ["pieces", "rings", "landings"] : ["pieces", above];
  const labels = kinds.flatMap((kind) => {
    const places = rows[kind].map(x);
    const texts = rows[kind].map(label).map(inLines);
    const widths = texts.map((text) => Math.min(size * emsOf(text), state.boardWidth / 3));
    const middles = oneRow ? places : separate(places, widths, state.boardWidth);
    return texts.map((text, index) => ({ kind, text, place: places[index], left: middles[index] }));
  });
  const leaders = labels.map(({ kind, place, left }) =>
    h(`line.${kind}`, { x1: place, y1: LEADERS[kind][0], x2: left, y2: LEADERS[kind][1] }),
  );
  return h(
    "div.coordinates",
    { class: !oneRow && "stacked", style: `font-size:${size}px` },
    !oneRow && h("svg", {}, leaders),
    labels.map(({ kind, text, left }) => h(`span.${kind}`, { style: `left:${left}px` }, text)),
  );
}
