// Coordinates to pixels.

import { ascending } from "./path.js";

/**
 * `part / whole`, for integers beyond the range of a float.
 * @param {bigint} part
 * @param {bigint} whole
 */
export function ratio(part, whole) {
  return Number((part << 30n) / whole) / 2 ** 30;
}

/**
 * Spreads points from `left` to `right`, to scale where that leaves `least` pixels between
 * neighbours. Otherwise the short gaps get `least`, and the others share what is left.
 * @param {bigint[]} values
 * @param {{left: number, right: number, least: number}} room
 */
export function fit(values, { left, right, least }) {
  const points = [...new Set(values)].sort(ascending);
  const gaps = points.slice(1).map((point, index) => point - points[index]);
  const [low, high] = [points[0], points[points.length - 1]];
  let [pixels, span, widest] = [right - left, high - low, 0n];
  for (const gap of [...gaps].sort(ascending).slice(0, -1)) {
    if (ratio(gap, span) * pixels >= least && gap > widest) break;
    [pixels, span, widest] = [pixels - least, span - gap, gap];
  }
  const widths = gaps.map((gap) => Math.max(least, ratio(gap, span) * pixels));
  const shrink = (right - left) / widths.reduce((sum, width) => sum + width);
  const places = [left];
  for (const width of widths) places.push(places[places.length - 1] + width * shrink);

  /** @param {bigint} value From `low` to `high`. */
  const x = (value) => {
    const index = Math.max(points.findIndex((point) => point >= value) - 1, 0);
    return places[index] + ratio(value - points[index], gaps[index]) * widths[index] * shrink;
  };
  return { x, points, low, high, toScale: widest === 0n, closest: Math.min(...widths) * shrink };
}

/**
 * Moves labels at ascending places until none overlaps another or an edge.
 * @param {number[]} places Their middles.
 * @param {number[]} widths
 * @param {number} room
 */
export function separate(places, widths, room) {
  const middles = [...places];
  let edge = 0;
  for (const [index, width] of widths.entries()) {
    middles[index] = Math.max(middles[index], edge + width / 2);
    edge = middles[index] + width / 2;
  }
  edge = room;
  for (const [index, width] of [...widths.entries()].reverse()) {
    middles[index] = Math.min(middles[index], edge - width / 2);
    edge = middles[index] - width / 2;
  }
  return middles;
}
