// A place in a tree is the path down to it from the root, as runs. Euclid's loop finds the path;
// the rest only extends, cuts and compares.

/** @typedef {"left" | "right"} Side */
/** @typedef {Side | "parent"} Move */
/** @typedef {readonly {side: Side, length: bigint}[]} Path */
/** @typedef {{centre: bigint, gcd: bigint, path: Path}} Place */

/**
 * @param {bigint} one
 * @param {bigint} other
 */
export function ascending(one, other) {
  return Number(one > other) - Number(one < other);
}

/**
 * @param {bigint[]} pieces Three distinct coordinates, in any order.
 * @returns {Place}
 */
export function locate(pieces) {
  const [a, b, c] = [...pieces].sort(ascending);
  let [left, right] = [b - a, c - b];
  /** @type {Path[number][]} */
  const runs = [];
  while (left !== right) {
    const side = left < right ? "left" : "right";
    // Less one, because a gap never shrinks to zero.
    const length = side === "left" ? (right - 1n) / left : (left - 1n) / right;
    if (side === "left") right -= length * left;
    else left -= length * right;
    runs.push({ side, length });
  }
  return { centre: a - b + c, gcd: left, path: runs.reverse() };
}

/** @param {Path} path */
export function depth(path) {
  return path.reduce((sum, run) => sum + run.length, 0n);
}

/**
 * The first `jumps` jumps of a path.
 * @param {Path} path
 * @param {bigint} jumps
 * @returns {Path}
 */
export function prefix(path, jumps) {
  const kept = [];
  for (const run of path) {
    if (jumps <= 0n) break;
    kept.push(run.length <= jumps ? run : { side: run.side, length: jumps });
    jumps -= run.length;
  }
  return kept;
}

/**
 * A jump is a push or a pop. A root has no parent.
 * @param {Path} path
 * @param {Move} move
 * @returns {Path | null}
 */
export function moved(path, move) {
  const last = path.at(-1);
  if (move === "parent") return last ? prefix(path, depth(path) - 1n) : null;
  if (last?.side !== move) return [...path, { side: move, length: 1n }];
  return [...path.slice(0, -1), { side: move, length: last.length + 1n }];
}

/**
 * How many jumps two paths begin with alike.
 * @param {Path} one
 * @param {Path} other
 */
export function sharedDepth(one, other) {
  let shared = 0n;
  for (const [index, run] of one.entries()) {
    const theirs = other.at(index);
    if (theirs?.side !== run.side) break;
    shared += run.length < theirs.length ? run.length : theirs.length;
    if (run.length !== theirs.length) break;
  }
  return shared;
}

/**
 * @param {Path} one
 * @param {Path} other
 */
export function jumpsBetween(one, other) {
  return depth(one) + depth(other) - 2n * sharedDepth(one, other);
}

/**
 * @param {Path} one
 * @param {Path} other
 */
export function same(one, other) {
  return (
    one.length === other.length &&
    one.every((run, index) => run.side === other[index].side && run.length === other[index].length)
  );
}

/**
 * @param {Path} one
 * @param {Path} other
 */
export function meetingPoint(one, other) {
  return prefix(one, sharedDepth(one, other));
}

/**
 * Where the way from one path to another stands after `jumps` jumps.
 * @param {Path} from
 * @param {Path} to
 * @param {bigint} jumps
 */
export function along(from, to, jumps) {
  const shared = sharedDepth(from, to);
  const climb = depth(from) - shared;
  return jumps <= climb ? prefix(from, depth(from) - jumps) : prefix(to, shared + jumps - climb);
}

/**
 * The length of the first run on the way from one path to another.
 * @param {Path} from
 * @param {Path} to
 */
export function firstRun(from, to) {
  const shared = sharedDepth(from, to);
  const climb = depth(from) - shared;
  if (climb > 0n) {
    const { length } = from[from.length - 1];
    return length < climb ? length : climb;
  }
  return depth(to.slice(0, prefix(to, shared + 1n).length)) - shared;
}

/** The three coordinates, in ascending order. @param {Place} place */
export function piecesAt({ centre, gcd, path }) {
  let [left, right] = [gcd, gcd];
  for (const { side, length } of path) {
    if (side === "left") right += length * left;
    else left += length * right;
  }
  return [centre - right, centre - right + left, centre + left];
}
