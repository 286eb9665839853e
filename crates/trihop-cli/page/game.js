// A puzzle and the player's way through it, with no knowledge of the page.

import { along, firstRun, jumpsBetween, locate, moved, piecesAt, same } from "./path.js";

/** @import { Move, Path, Side } from "./path.js" */
/** @typedef {{move: Move, from: bigint, over: bigint, to: bigint, path: Path}} Jump */
/** @typedef {{path: Path, made: bigint, helped: boolean}} Moment */

export class Game {
  /** @param {bigint[]} numbers The start, and the goal if there is one. */
  constructor(numbers) {
    this.start = locate(numbers.slice(0, 3));
    this.goal = locate(numbers.slice(-3));
    this.hasGoal = numbers.length === 6;
    const oneTree = this.start.centre === this.goal.centre && this.start.gcd === this.goal.gcd;
    this.distance = this.hasGoal && oneTree ? jumpsBetween(this.start.path, this.goal.path) : null;
    /** The last is the present. @type {Moment[]} */
    this.history = [{ path: this.start.path, made: 0n, helped: false }];
    /** Undoing takes nothing from this. @type {Path[]} */
    this.visited = [this.start.path];
  }

  get now() {
    return this.history[this.history.length - 1];
  }

  get solved() {
    return this.distance !== null && same(this.now.path, this.goal.path);
  }

  /** The pieces at a path of the player's tree. */
  pieces(path = this.now.path) {
    return piecesAt({ ...this.start, path });
  }

  remaining(path = this.now.path) {
    return this.distance === null ? null : jumpsBetween(path, this.goal.path);
  }

  /** @param {Path} path */
  hasVisited(path) {
    return this.visited.some((visited) => same(visited, path));
  }

  /** The moments since the latest restart, less those undone. */
  momentsSinceStart() {
    return this.history.slice(this.history.map(({ made }) => made).lastIndexOf(0n));
  }

  sinceStart() {
    return this.momentsSinceStart().map(({ path }) => path);
  }

  fromStart(path = this.now.path) {
    return jumpsBetween(this.start.path, path);
  }

  /** How far along the shortest route a path is or, if `detour` is positive, has left it. */
  progress(path = this.now.path) {
    const fromStart = this.fromStart(path);
    const detour = (fromStart + (this.remaining(path) ?? 0n) - (this.distance ?? 0n)) / 2n;
    return { index: fromStart - detour, detour };
  }

  /** @param {Path} path */
  isOnRoute(path) {
    return this.progress(path).detour === 0n;
  }

  /** The legal jumps. @returns {Jump[]} */
  jumps(path = this.now.path) {
    const [a, b, c] = this.pieces(path);
    /** @type {[Move, bigint, bigint][]} */
    const candidates = [
      ["left", b, a],
      ["right", b, c],
      ["parent", b - a < c - b ? a : c, b],
    ];
    return candidates.flatMap(([move, from, over]) => {
      const next = moved(path, move);
      return next ? [{ move, from, over, to: 2n * over - from, path: next }] : [];
    });
  }

  /**
   * The one jump that leads from a path to another, if they are neighbours.
   * @param {Path} from
   * @param {Path} to
   */
  jumpBetween(from, to) {
    return this.jumps(from).find(({ path }) => same(path, to));
  }

  /**
   * Adds the jumps that lead to a path to the count.
   * @param {Path} path
   */
  walk(path, helped = false) {
    const jumps = jumpsBetween(this.now.path, path);
    if (jumps === 0n) return;
    this.history.push({ path, made: this.now.made + jumps, helped: helped || this.now.helped });
    this.visited.push(path);
  }

  /** A root has no parent, so that move leaves it as it is. @param {Move} move */
  jump(move, helped = false) {
    this.walk(moved(this.now.path, move) ?? this.now.path, helped);
  }

  /** Climbs to the top of the run. */
  climbRun(helped = false) {
    this.walk(this.now.path.slice(0, -1), helped);
  }

  /** Heads for the goal by one jump, or to the end of the run. */
  advance(wholeRun = false) {
    if (!this.remaining()) return;
    const [from, to] = [this.now.path, this.goal.path];
    this.walk(along(from, to, wholeRun ? firstRun(from, to) : 1n), true);
  }

  /**
   * Goes to a point of the shortest route. Rewinding is not walking, so it takes jumps off the count,
   * and with them the detours that were made from that point on.
   * @param {bigint} index
   */
  seek(index) {
    const path = along(this.start.path, this.goal.path, index);
    const reached = (/** @type {Moment} */ moment) => this.progress(moment.path).index >= index;
    const arrival = (reached(this.now) && this.momentsSinceStart().find(reached)) || this.now;
    const [then, now] = [arrival, this.now].map(({ made, path }) => made - this.fromStart(path));
    const made = index + (then < now ? then : now);
    if (same(path, this.now.path) && made === this.now.made) return;
    this.history.push({ path, made, helped: made > 0n });
    this.visited.push(path);
  }

  undo() {
    if (this.history.length > 1) this.history.pop();
  }

  /** This too can be undone. */
  restart() {
    if (this.now.made > 0n) this.history.push(this.history[0]);
  }
}

/** The six numbers of a puzzle whose shortest route has `length` jumps. @param {number} length */
export function randomPuzzle(length) {
  const below = (/** @type {number} */ bound) => Math.floor(Math.random() * bound);
  /** @type {Side[]} */
  const sides = below(2) ? ["left", "right"] : ["right", "left"];
  const trunk = [{ side: sides[below(2)], length: BigInt(1 + below(2)) }];
  const centre = BigInt(below(21) - 10);
  const climb = 1 + below(length - 1);
  return [climb, length - climb].flatMap((jumps, branch) => {
    // Three runs at most keep the coordinates short.
    const ends = [...new Set([0, below(jumps), below(jumps), jumps])].sort(
      (one, other) => one - other,
    );
    const runs = ends.slice(1).map((end, index) => ({
      side: sides[(branch + index) % 2],
      length: BigInt(end - ends[index]),
    }));
    return piecesAt({ centre, gcd: 1n, path: [...trunk, ...runs] });
  });
}
