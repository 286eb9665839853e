// What the reader types or puts in the address. Text that could mean two things is refused.

import { say } from "./text.js";

const MOST_DIGITS = 1000;
const SEPARATOR = /([\s,;|、()[\]{}【】"`]+)/;
const BRACKET = /[()[\]{}【】]/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/;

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
    .replace(/[−–]/g, "-")
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, "")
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
  if (index > last)
    throw new Unreadable("That is past the end of the route.", "这已经超过了路线的总步数。");
  return index;
}

/** The start's three pieces and then the goal's. @param {string} text */
export function readPuzzle(text) {
  const parts = plain(text).split(SEPARATOR);
  const words = parts.filter((part, index) => part && index % 2 === 0);
  const numbers = words.map((word) => readInteger(word));
  const separators = parts.filter((_, index) => index % 2 === 1).slice(parts[0] ? 0 : 1);
  refuseThousands(plain(text), numbers.length);
  if (numbers.length !== 6) {
    throw new Unreadable(
      `A puzzle is six numbers, three for the start and three for the goal. This has ${numbers.length}.`,
      `需要 6 个数：起点 3 个，目标 3 个。这里有 ${numbers.length} 个。`,
    );
  }
  for (const first of [0, 3]) {
    const [a, b, c] = words.slice(first);
    const [one, other] = separators.slice(first);
    const position = quote(a + one + b + other + c);
    if (BRACKET.test(one + other)) {
      throw new Unreadable(
        `${position} has a bracket inside a position.`,
        `${position}：括号不能出现在一个局面的三个数之间。`,
      );
    }
    if (kind(one) !== kind(other)) {
      throw new Unreadable(
        `${position} mixes separators, as decimal commas or grouped digits do. Use spaces alone.`,
        `${position}混用了分隔符，可能是小数或分组的数字。请只用空格分隔。`,
      );
    }
    if (new Set(numbers.slice(first, first + 3)).size < 3) {
      throw new Unreadable(
        `${position} puts two pieces on one point.`,
        `${position}中有两颗棋子在同一个点上。`,
      );
    }
  }
  return numbers;
}

/** A bare comma may lie within a number, so it differs from one with a space. @param {string} separator */
function kind(separator) {
  return separator === "," ? "bare comma" : separator.trim() || separator.includes("\t");
}

/**
 * @param {string} text
 * @param {number} count How many numbers there are if every comma separates two.
 */
function refuseThousands(text, count) {
  const chunks = text.split(/,?[\s;|、]+/);
  const grouped = chunks.filter((chunk) => GROUPED.test(chunk));
  const commasSeparate =
    count === 6 && (chunks.length === 1 || (chunks.length === 2 && grouped.length === 1));
  const suspect = text.match(/\d,0\d\d(?!\d)/)
    ? (grouped[0] ?? text)
    : !commasSeparate && grouped[0];
  if (!suspect) return;
  throw new Unreadable(
    `${quote(suspect)} may have thousands commas. Leave them out, and put spaces between numbers.`,
    `${quote(suspect)}里的逗号可能是千位分隔符。请去掉它，数与数之间用空格分隔。`,
  );
}
