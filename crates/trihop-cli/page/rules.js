// When a task of the lesson is done, and what to say when the reader's moves lead away from it.

import { depth, same, sharedDepth } from "./path.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Game } from "./game.js" */
/** @typedef {(attempt: Attempt) => boolean} Condition */
/**
 * What is wrong, if anything, and how to get back, in English and Chinese.
 * @typedef {(attempt: Attempt) => [string, string] | false} Fault
 */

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
  const { detour } = game.progress();
  return (
    detour > 0n && [
      `You have gone ${nJumps(detour)} out of your way to the rings. Press Undo, and try another jump.`,
      `方向不对，已经绕远了 ${detour} 步。点“撤销”，换一种跳法试试。`,
    ]
  );
}

/** @type {Fault} */
export function beyondOneJump({ game }) {
  const away = game.fromStart();
  return (
    away > 1n && [
      `You are ${nJumps(away)} from the start, and we want just one. Press Reset, and try another jump.`,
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
      `You got there in ${made} jumps, but ${game.distance} will do: keep to the orange edges. Press Reset to try again.`,
      `到了，但用了 ${made} 步。只走橙色的边，${game.distance} 步就够。点“重来”再试一次。`,
    ];
  }
  return game.isOnRoute(game.now.path)
    ? [
        "You are on the route, but have spent jumps on turning back. Press Reset to try again.",
        "现在在路线上，但已经走了回头路。点“重来”再试一次。",
      ]
    : [
        "You have left the orange edges, which are the shortest route. Press Undo to get back.",
        "你离开了橙色的边，它们才是最短路线。点“撤销”退回去。",
      ];
}

/** @type {Fault} */
export function notByRuns({ game }) {
  const byRuns = game
    .sinceStart()
    .every((path, runs) => same(path, game.start.path.slice(0, game.start.path.length - runs)));
  return (
    !byRuns && [
      "This task takes whole runs, not single jumps. Press Reset, and then “Whole run”.",
      "这一题要整段地跳，不要一步一步跳。点“重来”，再点“连跳一段”。",
    ]
  );
}

/**
 * What some tries tell of the least climb that brings start and goal together, once they are level.
 * It lies from `low` to `high`. `offCentre` is the first try that was not near their middle.
 * @param {Game} game
 * @param {bigint[]} tried
 */
export function narrowed({ start, goal }, tried) {
  const least = depth(start.path) - sharedDepth(start.path, goal.path);
  let [low, high] = [0n, depth(start.path)];
  /** @type {bigint | undefined} */
  let offCentre;
  for (const jumps of tried) {
    const [below, above] = [jumps - low, high - jumps];
    if (below > above + 2n || above > below + 2n) offCentre ??= jumps;
    if (jumps < least) low = jumps + 1n;
    else high = jumps;
  }
  return { low, high, offCentre };
}

/** @type {Condition} */
export function searchEnded({ game, tried }) {
  const { low, high } = narrowed(game, tried);
  return low === high;
}

/** @type {Fault} */
export function notHalving({ game, tried }) {
  const { low, high, offCentre } = narrowed(game, tried);
  const tries = tried.length;
  if (low < high) {
    return (
      tries >= MOST_TRIES && [
        `${tries} tries, and you cannot be sure yet. Try again, and always pick the middle of what is left.`,
        `试了 ${tries} 次，还是不能确定。再试一次，每次都挑剩下的数里正中间的那个。`,
      ]
    );
  }
  if (tries > MOST_TRIES) {
    return [
      `Found, but in ${tries} tries. Try again: four will do if each is the middle of what is left.`,
      `找到了，但试了 ${tries} 次。再试一次：每次都挑正中间的数，四次就够。`,
    ];
  }
  return (
    offCentre !== undefined && [
      `Found, but with luck: ${offCentre} was not the middle of what was left. Try again, and halve it each time.`,
      `找到了，但靠的是运气：${offCentre} 不在剩下的数的正中间。再试一次，每次都排除一半。`,
    ]
  );
}
