// When a task of the lesson is done, and what to say when the reader's moves lead away from it.

import { depth, same, sharedDepth } from "./path.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Game } from "./game.js" */
/** @typedef {(attempt: Attempt) => boolean} Condition */
/**
 * What is wrong and how to get back, in English and Chinese, and its mark if that is not a cross.
 * @typedef {[english: string, chinese: string, mark?: string]} Advice
 */
/** @typedef {(attempt: Attempt) => Advice | false} Fault */

/** The mark of a good jump, made while the reader is still astray. */
const MENDING = "→";

/** Halving settles sixteen numbers in this many tries. */
const MOST_TRIES = 4;

/** A count of jumps, in English. @param {bigint} count */
const nJumps = (count) => `${count} ${count === 1n ? "jump" : "jumps"}`;

/** @type {Condition} */
export const atGoal = ({ game }) => game.solved;

/** @type {Condition} */
export const atRoot = ({ game }) => game.now.path.length === 0;

/** Jumps that were undone count too. @type {Condition} */
export const afterFourJumps = ({ game }) => game.visited.length > 4;

/** @type {Fault} */
export function awayFromRings({ game }) {
  if (wentFarther(game)) {
    return [
      "That jump led away from the goal. Press Undo, and try another.",
      "这一步离目标更远了。点“撤销”，换一种跳法试试。",
    ];
  }
  const { detour } = game.progress();
  return (
    detour > 0n && [
      `That came nearer, but you are still ${nJumps(detour)} off the route. Go on, or press Reset.`,
      `这一步近了些，但离最短路线还差 ${detour} 步。接着跳，或者点“重来”。`,
      MENDING,
    ]
  );
}

/** Whether the last move led away from the goal, so that Undo leads nearer. @param {Game} game */
function wentFarther(game) {
  const before = game.sinceStart().at(-2);
  return before !== undefined && (game.remaining() ?? 0n) > (game.remaining(before) ?? 0n);
}

/** @type {Fault} */
export function beyondOneJump({ game }) {
  const away = game.fromStart();
  return (
    away > 1n && [
      `You are ${nJumps(away)} from the start. Press Reset, and make just one jump.`,
      `现在离起点有 ${away} 步，而我们只找一步能到的。点“重来”，换一种跳法。`,
    ]
  );
}

/** @type {Fault} */
export function notInward({ game }) {
  const { path } = game.now;
  const before = game.sinceStart().at(-2);
  if (before && depth(before) < depth(path)) {
    return [
      "That was outward: the pieces spread out. Press Undo, or jump an outer piece over the middle one.",
      "这一步是向外跳，棋子张开了。点“撤销”，或者让边上的棋子跳过中间那颗。",
    ];
  }
  const detour = depth(path) - sharedDepth(path, game.start.path);
  return (
    detour > 0n && [
      `That was inward, but you are still ${nJumps(detour)} off the climb. Go on inward, or press Reset.`,
      `这一步是向内，但离原来的路还差 ${detour} 步。继续向内跳，或者点“重来”。`,
      MENDING,
    ]
  );
}

/** @type {Fault} */
export function belowTwoLevels({ game }) {
  const below = depth(game.now.path) - 2n;
  return (
    below > 0n && [
      `You are ${nJumps(below)} below the question marks. Jump inward to climb back, or press Reset.`,
      `走过头了，比问号那一层还深 ${below} 步。向内跳回去，或者点“重来”。`,
    ]
  );
}

/** @type {Fault} */
export function notShortest({ game }) {
  const { made } = game.now;
  if (made + (game.remaining() ?? 0n) === game.distance) return false;
  if (game.solved) {
    return [
      `You got there in ${made} jumps, but ${game.distance} will do. Press Reset, and follow the orange edges.`,
      `到了，但用了 ${made} 步。只走橙色的边，${game.distance} 步就够。点“重来”再试一次。`,
    ];
  }
  if (wentFarther(game)) {
    return [
      "That jump led away from the goal. Press Undo, and follow the orange edges towards it.",
      "这一步离目标更远了。点“撤销”，沿着橙色的边往目标走。",
    ];
  }
  return [
    "That came nearer, but you have already wasted jumps. Press Reset to try again.",
    "这一步近了些，但前面绕了路，已经不是最短了。点“重来”再试一次。",
    MENDING,
  ];
}

/** @type {Fault} */
export function notByRuns({ game }) {
  const byRuns = game
    .sinceStart()
    .every((path, runs) => same(path, game.start.path.slice(0, game.start.path.length - runs)));
  return (
    !byRuns && [
      "Use whole runs here, not single jumps. Press Reset, and then “Whole run”.",
      "这一题要整段地跳，不要一步一步跳。点“重来”，再点“连跳一段”。",
    ]
  );
}

/**
 * What some tries tell of the least climb that brings start and goal together, once they are level.
 * It lies from `low` to `high`. `offCentre` is the first try that was not near their middle, and
 * `costly` the first that left more numbers than the remaining tries could halve down to one.
 * @param {Game} game
 * @param {bigint[]} tried
 */
export function narrowed({ start, goal }, tried) {
  const least = depth(start.path) - sharedDepth(start.path, goal.path);
  let [low, high] = [0n, depth(start.path)];
  /** @type {bigint | undefined} */
  let offCentre;
  /** @type {{jumps: bigint, low: bigint, high: bigint} | undefined} */
  let costly;
  for (const [index, jumps] of tried.entries()) {
    const before = { jumps, low, high };
    const [below, above] = [jumps - low, high - jumps];
    if (below > above + 2n || above > below + 2n) offCentre ??= jumps;
    if (jumps < least) low = jumps + 1n;
    else high = jumps;
    if (high - low >= 2 ** (MOST_TRIES - index - 1)) costly ??= before;
  }
  return { low, high, offCentre, costly };
}

/** @type {Condition} */
export function searchEnded({ game, tried }) {
  const { low, high } = narrowed(game, tried);
  return low === high;
}

/** @type {Fault} */
export function notHalving({ game, tried }) {
  const { low, high, offCentre, costly } = narrowed(game, tried);
  const outOfTries = tried.length + Number(low < high) > MOST_TRIES;
  if (costly && outOfTries) {
    const [range, middle] = [`${costly.low} ≤ k ≤ ${costly.high}`, (costly.low + costly.high) / 2n];
    return [
      `Four tries were not enough. At ${range} you tried ${costly.jumps}, but ${middle} splits those numbers more evenly. Try again.`,
      `四次没能确定。${range} 时你试了 ${costly.jumps}，其实试 ${middle} 才能把这些数分得最均匀。再试一次。`,
    ];
  }
  return (
    low === high &&
    offCentre !== undefined && [
      `Found, but with luck: ${offCentre} was not in the middle of the numbers left. Try again, and always pick the middle one.`,
      `找到了，但靠的是运气：${offCentre} 不在剩下的数的正中间。再试一次，每次都排除一半。`,
    ]
  );
}
