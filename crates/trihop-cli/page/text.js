// The two languages, and the labels of numbers.

import { h } from "./dom.js";
import { pageWidth } from "./zoom.js";

/** English and Chinese, or one text for both. @typedef {string | [string, string]} Words */

/**
 * @param {string} english
 * @param {string} chinese
 */
export function say(english, chinese) {
  return document.documentElement.lang === "en" ? english : chinese;
}

/** The words in the reader's language, with their **terms** and `formulas`. @param {Words} words */
export function prose(words) {
  const parts = (typeof words === "string" ? words : say(...words)).split(/\*\*(.+?)\*\*|`(.+?)`/);
  return parts.map(
    (part, index) => part && [part, h("b", {}, part), h("code", {}, part)][index % 3],
  );
}

/** @param {import("./rules.js").Advice} advice */
export function marked([english, chinese, mark = "✗"]) {
  return `${mark} ${say(english, chinese)}`;
}

/** As in the program's other formats, any 64-bit integer is written whole. */
const WHOLE_DIGITS = 20;
/** Three such numbers are the most that a phone can show side by side. */
const WHOLE_DIGITS_ON_A_PHONE = 13;

/**
 * The numbers that each short form has stood for, in order of appearance.
 * @type {Map<string, bigint[]>}
 */
const meanings = new Map();

/** The shortened numbers of the latest drawing, by label. @type {Map<string, bigint>} */
export const shortened = new Map();

/** A long number shows its ends and [how many digits it has]. @param {bigint} value */
export function plainLabel(value) {
  const [sign, digits] = value < 0n ? ["−", `${-value}`] : ["", `${value}`];
  if (digits.length <= (pageWidth() < 640 ? WHOLE_DIGITS_ON_A_PHONE : WHOLE_DIGITS)) {
    return sign + digits;
  }
  // The word joiner keeps a line from breaking at the dots.
  return `${sign}${digits.slice(0, 4)}…\u2060${digits.slice(-4)}[${digits.length}]`;
}

/**
 * If a short form is taken, it gets v2, v3 and so on, as in the program's other formats. So numbers
 * that differ never share a label.
 * @param {bigint} value
 */
export function label(value) {
  const short = plainLabel(value);
  if (!short.endsWith("]")) return short;
  const values = meanings.get(short) ?? [];
  if (!values.includes(value)) meanings.set(short, [...values, value]);
  const rank = values.indexOf(value) + 1 || values.length + 1;
  const text = rank === 1 ? short : `${short}v${rank}`;
  shortened.set(text, value);
  return text;
}

/** A number as a term of a sum. @param {bigint} value */
export function term(value) {
  return value < 0n ? `(${label(value)})` : label(value);
}

/** @param {bigint[]} pieces */
export function positionLabel(pieces) {
  return pieces.map(label).join(" ");
}

/** @param {bigint} count */
export function jumpsLabel(count) {
  return say(`${label(count)} ${count === 1n ? "jump" : "jumps"}`, `${label(count)} 步`);
}
