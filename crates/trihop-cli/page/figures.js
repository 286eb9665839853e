// The lesson's pictures. Each shows only what the reader has found, until the task is passed.

import { faultOf } from "./attempt.js";
import { overTo } from "./board.js";
import { button, h } from "./dom.js";
import { climbCode, formats, searchCode, traps, wholeProgram } from "./handouts.js";
import { depth, locate, moved, piecesAt, prefix, same, sharedDepth } from "./path.js";
import { narrowed } from "./rules.js";
import { ratio } from "./scale.js";
import { act } from "./state.js";
import { label, marked, positionLabel, say, term } from "./text.js";
import { forest, invariantsLabel, joined, landmarksOf, node, roleName, titled } from "./tree.js";

/** @import { Child } from "./dom.js" */
/** @import { Path, Place } from "./path.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Game } from "./game.js" */

const LOG_ROWS = 5;
/** As many as fit across a phone. */
const MOST_LETTERS = 20;

/** @param {string} text */
function caption(text) {
  return h("h3", {}, text);
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 * @param {boolean} compared Sets the last row against the others, in the last column.
 */
function table(headings, rows, compared = false) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  return h(
    "table.log",
    { class: compared && "compared" },
    row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
}

/** A path and all above it. @param {Path} path */
function ancestry(path) {
  return Array.from({ length: Number(depth(path)) + 1 }, (_, level) => prefix(path, BigInt(level)));
}

/**
 * A tree always has the player in it. One who strays is drawn with a parent, to click back by.
 * @param {Game} game
 * @param {Path[]} paths
 */
function withPlayer({ now }, paths) {
  if (paths.some((path) => same(path, now.path))) return paths;
  return [...paths, now.path, moved(now.path, "parent") ?? now.path];
}

/** One legal jump, and the two kinds that are not. */
function legality() {
  const examples = [
    { pieces: [1, 3, 7], legal: true, text: say("✓ Over one", "✓ 恰好跳过一颗") },
    { pieces: [1, 4, 5], legal: false, text: say("✗ Over two", "✗ 跳过两颗") },
    { pieces: [1, 4, 7], legal: false, text: say("✗ Onto one", "✗ 落在棋子上") },
  ];
  const pictures = examples.map(({ pieces, legal, text }) => {
    const [from, over] = pieces;
    const to = 2 * over - from;
    return h(
      "figure",
      { class: !legal && "illegal" },
      h(
        "svg",
        { viewBox: "0 -2.4 8 3.2", "aria-hidden": true },
        h("path.axis", { d: `M0 0H8${"m-1 -.15v.3m0 -.15".repeat(7)}` }),
        h("path", { d: `M${from} 0A${over - from} 2 0 0 1 ${to} 0` }),
        h("circle.target", { cx: to, r: 0.55 }),
        pieces.map((cx) => h("circle", { cx, r: 0.4 })),
      ),
      h("figcaption", {}, text),
    );
  });
  return [caption(say("What counts as a jump", "怎样跳才合法")), h("div.examples", {}, pictures)];
}

/** @param {Attempt} attempt */
function journal({ game }) {
  const rows = game.history.map(({ path, made }, index) => {
    const jump = made > 0n && game.jumpBetween(game.history[index - 1].path, path);
    const cells = jump
      ? [
          `${label(jump.from)} ${overTo(jump)}`,
          `2 × ${term(jump.over)} − ${term(jump.from)} = ${label(jump.to)}`,
        ]
      : [roleName("start"), ""];
    return [...cells, positionLabel(game.pieces(path))];
  });
  return [
    caption(say("Your jumps", "跳法记录")),
    table(
      [say("jump", "跳法"), say("landing", "落点"), say("position", "局面")],
      rows.slice(-LOG_ROWS),
    ),
  ];
}

/**
 * Positions to find: each is a question mark until it has been visited.
 * @param {Attempt} attempt
 * @param {Path[]} paths
 * @param {(path: Path) => string} describe
 */
function toExplore({ game, passed }, paths, describe) {
  const draw = (/** @type {Path} */ path) => {
    const sought = paths.some((other) => same(other, path));
    const unknown = sought && !passed && !game.hasVisited(path);
    return node(
      { ...game.start, path },
      { you: game.now.path },
      { game, unknown, caption: sought && !unknown ? describe(path) : "" },
    );
  };
  return forest(joined(withPlayer(game, paths), draw));
}

/** @param {Attempt} attempt */
function fan(attempt) {
  const { game, task } = attempt;
  const home = game.start.path;
  const describe = (/** @type {Path} */ path) =>
    [say("inward", "向内"), roleName("start"), say("outward", "向外")][
      Number(depth(path) - depth(home)) + 1
    ];
  const paths = [home, ...game.jumps(home).map(({ path }) => path)];
  return [
    caption(say("One jump from the start", "从起点跳一步能到的局面")),
    toExplore({ ...attempt, passed: attempt.passed || task > 1 }, paths, describe),
  ];
}

/** @param {Attempt} attempt */
function trail(attempt) {
  const { game, passed } = attempt;
  const paths = ancestry(game.start.path).filter((path) => passed || game.hasVisited(path));
  const describe = (/** @type {Path} */ path) => {
    const [a, b, c] = game.pieces(path);
    return say(`gaps (${b - a}, ${c - b})`, `间距 (${b - a}, ${c - b})`);
  };
  return [
    caption(say("Each inward jump is drawn one level higher", "每向内跳一步，就往上画一层")),
    h("div.ladder", {}, toExplore(attempt, paths, describe)),
  ];
}

/** @param {Attempt} attempt */
function crown(attempt) {
  const children = (/** @type {Path} */ path) => [
    moved(path, "left") ?? [],
    moved(path, "right") ?? [],
  ];
  const paths = [[], ...children([]), ...children([]).flatMap(children)];
  const picture = toExplore(
    { ...attempt, passed: attempt.passed || attempt.task > 1 },
    paths,
    (path) => (path.length > 0 ? "" : roleName("root")),
  );
  return [
    caption(
      say(
        "To jump, click a box joined to yours by a line",
        "与“当前”之间有连线的方框，点一下就能跳过去",
      ),
    ),
    picture,
  ];
}

/**
 * The positions visited, and some quantities of each. Once the invariant is found, the goal joins them.
 * @param {Attempt} attempt
 * @param {Record<string, (pieces: bigint[]) => bigint>} columns The last is the invariant.
 */
function ledger({ game, passed, step, task }, columns) {
  const row = (/** @type {bigint[]} */ pieces) => [
    positionLabel(pieces),
    ...Object.values(columns).map((value) => label(value(pieces))),
  ];
  const visited = game.visited.filter(
    (path, index) => game.visited.findIndex((other) => same(other, path)) === index,
  );
  // The latest rows are shown, unless the player has gone back to an earlier one.
  const current = visited.findIndex((path) => same(path, game.now.path));
  const first = Math.max(Math.min(current, visited.length - LOG_ROWS), 0);
  const rows = visited.slice(first, first + LOG_ROWS).map((path) => row(game.pieces(path)));
  rows[current - first][0] = `▸ ${rows[current - first][0]}`;
  const headings = ["a b c", ...Object.keys(columns)];
  const answered = passed && !step.tasks[task].until;
  const [goal, ...values] = row(piecesAt(game.goal));
  if (answered) rows.push([say(`goal: ${goal}`, `目标：${goal}`), ...values]);
  const tries = game.visited.length - 1;
  return [
    caption(say(`Where you have been. Jumps tried: ${tries}`, `你到过的局面（已试 ${tries} 步）`)),
    table(headings, rows, answered),
  ];
}

/** @param {Attempt} attempt */
function gapLedger(attempt) {
  const answered = attempt.task === 1 && attempt.passed;
  const gaps = {
    [say("left gap", "左间距")]: (/** @type {bigint[]} */ [a, b]) => b - a,
    [say("right gap", "右间距")]: (/** @type {bigint[]} */ [, b, c]) => c - b,
  };
  return ledger(attempt, {
    ...gaps,
    ...(answered && { gcd: (/** @type {bigint[]} */ pieces) => locate(pieces).gcd }),
  });
}

/** @param {Attempt} attempt */
function sumLedger(attempt) {
  return ledger(attempt, {
    "a + b + c": ([a, b, c]) => a + b + c,
    "c − a": ([a, , c]) => c - a,
    "a − b + c": ([a, b, c]) => a - b + c,
  });
}

/** @param {Attempt} attempt */
function twoTrees({ game }) {
  const { start, goal } = game;
  /** @type {Path[]} */
  const paths = [[], ...game.jumps([]).map(({ path }) => path)];
  const yours = joined(paths, (path) => node({ ...start, path }, { start: start.path }));
  const other = joined(paths, (path) => node({ ...goal, path }, { goal: goal.path }));
  return [
    caption(say("Two trees, with no jump between them", "两棵树，互不相通")),
    forest(titled(invariantsLabel(start), yours), titled(invariantsLabel(goal), other)),
  ];
}

/** @param {Attempt} attempt */
function climbs({ game, passed, task }) {
  const { start, goal } = game;
  const [up, down] = [start.path, goal.path].map(ancestry);
  if (task === 0 && !passed) {
    const ladder = (/** @type {Path[]} */ paths) =>
      joined(paths, (path) =>
        node({ ...start, path }, { root: [], start: start.path, goal: goal.path }),
      );
    return [
      caption(say("Two climbs to the root", "两条通往根的路")),
      h("div.ladder", {}, forest(ladder(up), ladder(down))),
    ];
  }
  const playable = task > 0;
  const landmarks = { ...landmarksOf(game), ...(playable && { you: game.now.path }) };
  const draw = (/** @type {Path} */ path) =>
    node({ ...start, path }, landmarks, playable ? { game, ticks: passed } : {});
  const tree = joined(withPlayer(game, [...up, ...down]), draw, (path) => game.isOnRoute(path));
  return [
    caption(say("The two climbs, joined", "把两条路合在一起")),
    h("div.ladder", {}, forest(tree)),
  ];
}

/**
 * A bar for each run: the larger gap, from which every jump has cut the smaller.
 * @param {Attempt} attempt
 */
function runBars({ game, passed, step, task }) {
  // Until the last task there is one run, and no formula: its "− 1" is for the reader to find.
  const whole = task >= step.tasks.length - 1;
  const { path } = game.start;
  const level = passed ? 0n : sharedDepth(game.now.path, path);
  const rows = path.map(({ length }, index) => {
    const below = path.slice(0, index + 1);
    const [a, b, c] = game.pieces(below);
    const [small, large] = b - a < c - b ? [b - a, c - b] : [c - b, b - a];
    const climbed = depth(below) - level;
    const cuts = climbed < length ? climbed : length;
    const part = (/** @type {string} */ kind, /** @type {bigint} */ size) =>
      h(`span.${kind}`, { style: `flex:${100 * ratio(size, large)}` }, `${size}`);
    const rest = large - cuts * small;
    const sum =
      whole && cuts === length
        ? `⌊(${large} − 1) / ${small}⌋ = ${length}`
        : cuts > 0n && `${large} = ${cuts} × ${small} + ${rest}`;
    return (
      climbed >= 0n &&
      h(
        "div.run",
        {},
        h("p", {}, say(`Gaps ${b - a} and ${c - b}`, `间距 ${b - a} 和 ${c - b}`), h("b", {}, sum)),
        h(
          "div.strip",
          {},
          Array.from({ length: Number(cuts) }, () => part("left", small)),
          part("rest", rest),
        ),
      )
    );
  });
  return [
    caption(say("What is left of the larger gap", "较大的间距还剩多少")),
    ...rows.reverse().slice(0, whole ? Infinity : 1),
  ];
}

/** @param {Attempt} attempt */
function probing(attempt) {
  const { game, passed, tried, task } = attempt;
  const { start, goal } = game;
  const level = depth(start.path);
  const above = (/** @type {Path} */ path, /** @type {bigint} */ jumps) =>
    prefix(path, level - jumps);
  const found = task > 1 || (task === 1 && passed);
  const heights = [...(task > 0 || passed ? [0n] : []), ...(found ? [] : tried.slice(-1))];
  const stops = (/** @type {Path} */ path) => [
    [],
    path,
    ...heights.map((jumps) => above(path, jumps)),
  ];
  const { meeting, ...ends } = landmarksOf(game);
  const draw = (/** @type {Path} */ path) =>
    node({ ...start, path }, { ...ends, ...(found && { meeting }) }, { caption: depthLabel(path) });
  const trees = found
    ? [joined([start.path, goal.path].flatMap(stops), draw, (path) => game.isOnRoute(path))]
    : [start, goal].map(({ path }) => joined(stops(path), draw));
  const top =
    task === 0 ? [caption(say("Two climbs to one root", "两条通往同一个根的路"))] : probes(attempt);
  return [...top, forest(...trees)];
}

/**
 * A button for each length of climb. One whose result follows from the tries shows it.
 * @param {Attempt} attempt
 */
function probes(attempt) {
  const { game, tried } = attempt;
  const { low, high } = narrowed(game, tried);
  const cells = Array.from({ length: Number(depth(game.start.path)) + 1 }, (_, index) => {
    const jumps = BigInt(index);
    const [looks, sign] =
      jumps < low ? [".unequal", "≠"] : jumps >= high ? [".equal", "="] : ["", "?"];
    const content = [h("small", {}, `${jumps}`), h("b", {}, sign)];
    return button(looks, content, () => act(() => tried.push(jumps)), {
      off: sign !== "?",
      "aria-pressed": tried.includes(jumps),
    });
  });
  const range = low === high ? `k = ${low}` : `${low} ≤ k ≤ ${high}`;
  const fault = faultOf(attempt);
  const again = button("", say("Try again", "再试一次"), () => act(() => (attempt.tried = [])), {
    id: "retry",
  });
  return [
    caption(
      say(
        `Together after k jumps? Tries: ${tried.length}. So far: ${range}`,
        `同时跳 k 步是否重合？已试 ${tried.length} 次，${range}`,
      ),
    ),
    h("div.probes", { "data-focus": true, tabindex: -1 }, cells),
    fault && h("div.reply.retry", { role: "status" }, h("p", {}, marked(fault)), again),
  ];
}

/** @param {Game} game */
function greaterDepth({ start, goal }) {
  return Math.max(Number(depth(start.path)), Number(depth(goal.path)));
}

/**
 * The start's path and the goal's, as letters or, if they are long, as runs.
 * @param {Game} game
 * @param {bigint} level How many letters have been walked.
 */
function waysDown(game, level) {
  const deepest = greaterDepth(game);
  const byLetter = deepest <= MOST_LETTERS;
  return /** @type {const} */ (["start", "goal"]).map((role) => {
    const { path } = game[role];
    const cells = path.flatMap(({ side, length }) => {
      const letter = side === "left" ? "L" : "R";
      return byLetter
        ? Array(Number(length)).fill([side, letter])
        : [[side, `${letter} × ${length}`]];
    });
    return h(
      "div.run",
      {},
      h(
        "p",
        {},
        `${roleName(role)} ${positionLabel(piecesAt(game[role]))}`,
        h("b", {}, depthLabel(path)),
      ),
      h(
        "div.strip",
        { style: byLetter ? `width:${(100 * cells.length) / deepest}%` : undefined },
        cells.map(([side, text], index) =>
          h(`span.${side}`, { class: byLetter && index < level && "walked" }, text),
        ),
      ),
    );
  });
}

/** @param {Attempt} attempt */
function commonPrefix({ game }) {
  const shared = sharedDepth(game.start.path, game.goal.path);
  return [
    caption(say(`The first ${shared} jumps are the same`, `这两条路的前 ${shared} 步相同`)),
    ...waysDown(game, 0n),
  ];
}

/** @param {Attempt} attempt */
function spelling(attempt) {
  const { game, passed } = attempt;
  const { start, goal } = game;
  const deepest = greaterDepth(game);
  const level = attempt.tried.at(-1) ?? (passed ? BigInt(deepest) : 0n);
  const slider = h("input", {
    type: "range",
    max: deepest,
    value: `${level}`,
    "aria-label": say("Jumps down from the root", "从根往下走的步数"),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (attempt.tried = [BigInt(target.value)]),
  });
  // Joined, the two ways would show the meeting point that is being asked for.
  const joins = passed && game.distance !== null;
  const walked = (/** @type {Place} */ tree, /** @type {Path[]} */ ends) => {
    const landmarks = joins
      ? landmarksOf(game)
      : { root: [], [tree === start ? "start" : "goal"]: tree.path };
    const draw = (/** @type {Path} */ path) =>
      node({ ...tree, path }, landmarks, { caption: depthLabel(path) });
    return joined(
      [[], ...ends.map((path) => prefix(path, level))],
      draw,
      (path) => joins && game.isOnRoute(path),
    );
  };
  const trees = joins
    ? [walked(start, [start.path, goal.path])]
    : [start, goal].map((tree) => walked(tree, [tree.path]));
  return [
    caption(say("The paths down from the root", "从根往下怎么走")),
    ...waysDown(game, level),
    slider,
    h("div.growing", {}, forest(...trees)),
  ];
}

/** @param {Path} path */
function depthLabel(path) {
  return say(`depth ${depth(path)}`, `深度 ${depth(path)}`);
}

/** @satisfies {Record<string, (attempt: Attempt) => Child[]>} */
export const FIGURES = {
  legality,
  journal,
  fan,
  trail,
  crown,
  gapLedger,
  sumLedger,
  twoTrees,
  climbs,
  runBars,
  probing,
  climbCode,
  spelling,
  commonPrefix,
  formats,
  traps,
  searchCode,
  wholeProgram,
};
