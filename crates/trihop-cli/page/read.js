// What the reader types or puts in the address. Text that could mean two things is refused, by the
// rules that the program has for one line.

import { say } from "./text.js";

/**
 * A number as it was written, with the kinds of mark before it.
 * @typedef {{text: string, before: string}} Written
 */

const MOST_DIGITS = 1000;
/** The kinds of mark that may stand between numbers. Spreadsheets group digits by tight spaces. */
const MARKS = {
  space: /[^\S\t\u00a0\u2007\u2009\u202f]/,
  tab: /\t/,
  tight: /[\u00a0\u2007\u2009\u202f]/,
  comma: /[,、]/,
  semicolon: /[;|]/,
  quote: /["`“”]/,
  bracket: /[()[\]{}【】〔〕⟨⟩]/,
};
const ANY_MARK = Object.values(MARKS)
  .map(({ source }) => source)
  .join("|");
/** The hints of `trihop test` write a case as `2 5 7 / 1 2 5`. Elsewhere a slash may be a fraction. */
const SLASH_AFTER_START = /^((?:\S+\s+){3})\/\s/;
const SEPARATOR = new RegExp(`((?:${ANY_MARK})+)`);

/** Its message names the cause, in both languages. */
export class Unreadable extends Error {
  /**
   * @param {string} english
   * @param {string} chinese
   */
  constructor(english, chinese) {
    super(english);
    this.inWords = () => say(english, chinese);
  }
}

/** Unicode's own normal forms would turn 10⁹ into 109. @param {string} text */
function plain(text) {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[−–﹣]/g, "-")
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060]/g, "")
    .trim();
}

/** @param {string} text */
function quote(text) {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

/** @param {string} text */
export function readInteger(text, mostDigits = MOST_DIGITS) {
  const word = plain(text);
  if (!word) throw new Unreadable("Type a number first.", "请先输入一个数。");
  if (/^[+-]?\d*\.\d+$/.test(word)) {
    throw new Unreadable(
      `${quote(word)} has a decimal point. Use whole numbers.`,
      `${quote(word)}带有小数点，请输入整数。`,
    );
  }
  if (/^[+-]?\d{1,3}([,\s]\d{3})+$/.test(word)) {
    throw new Unreadable(
      `${quote(word)} has thousands separators. Leave them out.`,
      `${quote(word)}带有千位分隔符，请去掉。`,
    );
  }
  if (!/^[+-]?\d+$/.test(word)) {
    throw new Unreadable(
      `${quote(word)} is not a whole number written in digits.`,
      `${quote(word)}不是用数字写出的整数。`,
    );
  }
  if (word.replace(/^[+-]?0*/, "").length > mostDigits) {
    throw new Unreadable(
      `${quote(word)} has more than ${mostDigits} digits.`,
      `${quote(word)}超过了 ${mostDigits} 位。`,
    );
  }
  return BigInt(word);
}

/**
 * @param {string} text
 * @param {bigint} last The length of the route.
 */
export function readJumpNumber(text, last) {
  const index = readInteger(text, Infinity);
  if (index < 0n) throw new Unreadable("The route begins at jump 0.", "路线从第 0 步开始。");
  if (index > last) {
    throw new Unreadable("That is past the end of the route.", "这已经超过了路线的总步数。");
  }
  return index;
}

/** The start's three pieces and then the goal's. @param {string} text */
export function readPuzzle(text) {
  const written = split(plain(text).replace(SLASH_AFTER_START, "$1"));
  const numbers = written.map((number) => readInteger(number.text));
  if (seemsSplit(written)) {
    throw new Unreadable(
      `${quote(text.trim())} may have thousands commas, decimal commas or grouped digits. Write 1000, not 1,000 or 1 000, and put spaces between numbers.`,
      `${quote(text.trim())}里可能有千位分隔符或小数逗号。请去掉它们，数与数之间用空格分隔。`,
    );
  }
  if (numbers.length !== 6) {
    throw new Unreadable(
      `A puzzle is six numbers, three for the start and three for the goal. This has ${numbers.length}.`,
      `需要 6 个数：起点 3 个，目标 3 个。这里有 ${numbers.length} 个。`,
    );
  }
  checkPosition(written.slice(0, 3));
  checkPosition(written.slice(3));
  return numbers;
}

/** @param {string} text @returns {Written[]} */
function split(text) {
  const parts = text.split(SEPARATOR);
  const kinds = (marks = "") =>
    Object.entries(MARKS)
      .flatMap(([kind, pattern]) => (pattern.test(marks) ? [kind] : []))
      .join();
  return parts.flatMap((part, index) =>
    part && index % 2 === 0 ? [{ text: part, before: kinds(parts[index - 1]) }] : [],
  );
}

/**
 * Whether a number could be three more digits of the one before, as in `1,200`.
 * @param {Written[]} pair
 */
function couldGroup([first, next]) {
  return (
    ["comma", "space", "tight"].includes(next.before) &&
    /^[+-]?\d{1,3}$/.test(first.text) &&
    /^\d{3}$/.test(next.text)
  );
}

/** The same, or it could be what follows a decimal comma. @param {Written[]} pair */
function couldJoin([first, next]) {
  return couldGroup([first, next]) || (next.before === "comma" && /^\d+$/.test(next.text));
}

/**
 * Whether some of the separators are more likely to lie within numbers.
 * @param {Written[]} written
 */
function seemsSplit(written) {
  const pairs = written.slice(1).map((next, index) => [written[index], next]);
  // Padding with zeros makes numbers equally wide, so the 050 of `1 050` is a group.
  if (
    pairs.some(
      ([first, next]) =>
        couldGroup([first, next]) && first.text.length < 3 && next.text.startsWith("0"),
    )
  ) {
    return true;
  }
  if (written.length !== 6) {
    return pairs.some((pair) => couldGroup(pair) && pair[1].before !== "space");
  }
  // Three separators of one kind make three numbers of six, as in `1,5 2,5 3,5`.
  const byMark = written.map(({ before }) => pairs.filter(([, next]) => next.before === before));
  return byMark.some((alike) => alike.length === 3 && alike.every(couldJoin));
}

/** @param {Written[]} pieces */
function checkPosition(pieces) {
  const [a, b, c] = pieces;
  const position = quote(pieces.map(({ text }) => text).join(" "));
  if ((b.before + c.before).includes("bracket")) {
    throw new Unreadable(
      `The position ${position} has a bracket inside it.`,
      `局面${position}的三个数之间不能有括号。`,
    );
  }
  const mixes = ["comma", "semicolon"].some(
    (kind) => b.before.includes(kind) !== c.before.includes(kind),
  );
  const groupsByBlank = [
    [a, b],
    [b, c],
  ].some((pair) => couldGroup(pair) && pair[1].before !== "comma");
  if (mixes || (groupsByBlank && b.before !== c.before)) {
    throw new Unreadable(
      `The position ${position} mixes separators. Put only spaces between numbers, and no thousands commas inside them.`,
      `局面${position}混用了分隔符，其中可能有千位分隔符。请只用空格分隔。`,
    );
  }
  if (new Set(pieces.map(({ text }) => BigInt(text))).size < 3) {
    throw new Unreadable(
      `${position} puts two pieces on one point.`,
      `${position}中有两颗棋子在同一个点上。`,
    );
  }
}
