// The page for any puzzle: the board, and the answer, tree and invariants for those who ask.

import { board, boardControls, status } from "./board.js";
import { button, h } from "./dom.js";
import { entry, refusal } from "./form.js";
import { randomPuzzle } from "./game.js";
import { piecesAt } from "./path.js";
import { readPuzzle } from "./read.js";
import { answer, solution } from "./solution.js";
import { openPuzzle, state } from "./state.js";
import { jumpsLabel, label, say, term } from "./text.js";
import {
  branchView,
  forest,
  invariantsLabel,
  joined,
  landmarksOf,
  limb,
  node,
  roleName,
  titled,
} from "./tree.js";

/** @import { Child } from "./dom.js" */
/** @import { Game, Jump } from "./game.js" */
/** @import { Path, Place } from "./path.js" */
/** @import { Puzzle, Secret } from "./state.js" */

const RANDOM_LENGTHS = [2n, 3n, 5n, 8n, 12n, 20n, 100n, 1000n, 1000000n];

/** @param {Puzzle} puzzle */
export function puzzleView({ game, revealed }) {
  const reveal = (/** @type {Secret} */ secret, /** @type {string} */ text) =>
    button(".reveal", text, () => revealed.add(secret));
  /**
   * Each has a title, and a question that stands in for it until it is revealed.
   * @type {[Secret, string, string, () => Child[]][]}
   */
  const panels = [
    [
      "tree",
      say("The tree", "局面树"),
      say("Where are the start and the goal in the tree?", "起点和目标各在树上的什么位置？"),
      () => [wholeTree(game)],
    ],
    [
      "neighbours",
      say("Around you", "相邻局面"),
      say("Where can one jump take you?", "跳一步能到哪些局面？"),
      () => neighbours(game, revealed.has("answer")),
    ],
    [
      "invariants",
      say("Invariants", "不变量"),
      say("What stays the same, however you jump?", "哪些量怎么跳都不变？"),
      () => invariants(game),
    ],
  ];
  return h(
    "main",
    { id: "any-puzzle" },
    h(
      "section.card.play",
      {},
      board(game, { centre: revealed.has("invariants") }),
      h("div.bar", {}, status(game), boardControls(game)),
      h(
        "div.solution",
        {},
        revealed.has("answer")
          ? [answer(game), ...solution(game)]
          : [rules(), reveal("answer", say("Show the answer", "显示答案"))],
      ),
    ),
    h(
      "nav.tabs",
      {},
      panels.map(([id, title]) =>
        button("", title, () => (state.panel = id), { "aria-current": id === state.panel }),
      ),
    ),
    panels.map(([id, title, question, content]) =>
      h(
        "section.card.panel",
        { id, class: id === state.panel && "current" },
        h("h2", {}, title),
        revealed.has(id)
          ? h("div", { id: `${id}-shown`, tabindex: -1, "data-focus": true }, content())
          : h("div.teaser", {}, h("p", {}, question), reveal(id, say("Show me", "看提示"))),
      ),
    ),
  );
}

function rules() {
  return h(
    "p.note",
    {},
    say(
      "Bring the pieces onto the green rings. A piece jumps over exactly one other, and lands just as far on the other side.",
      "把三颗棋子跳进绿圈。每步让一颗棋子恰好跳过另一颗，落在对称的位置。",
    ),
  );
}

/** The focus leaves the box, so that its text is selected when the reader returns. @param {bigint[]} numbers */
function openTyped(numbers) {
  openPuzzle(numbers);
  const piece = document.querySelector("#board [data-focus]");
  if (piece instanceof HTMLElement) piece.focus({ preventScroll: true });
}

export function chooser() {
  const lengths = h(
    "select",
    {
      value: state.randomLength,
      "aria-label": say("Length of a random puzzle", "随机题目的步数"),
      oninput: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
        (state.randomLength = target.value),
    },
    RANDOM_LENGTHS.map((length) => h("option", { value: `${length}` }, jumpsLabel(length))),
  );
  return h(
    "section.chooser",
    {},
    entry("puzzle", {
      name: say("Six numbers: start, then goal", "六个整数：先起点，后目标"),
      action: say("Open", "打开"),
      read: readPuzzle,
      use: openTyped,
    }),
    h(
      "div.entry",
      {},
      lengths,
      button("", say("Random", "随机出题"), () =>
        openPuzzle(randomPuzzle(Number(state.randomLength))),
      ),
    ),
    refusal("puzzle"),
  );
}

/**
 * The start, the goal and their meeting point stay put, wherever the player goes.
 * @param {Game} game
 */
function wholeTree(game) {
  const { start, goal, now } = game;
  if (game.distance !== null) {
    const landmarks = { ...landmarksOf(game), you: now.path };
    return forest(
      joined(
        Object.values(landmarks),
        (path) => node({ ...start, path }, landmarks),
        (path) => game.isOnRoute(path),
      ),
    );
  }
  const tree = (/** @type {Place} */ place, /** @type {Record<string, Path>} */ landmarks) =>
    titled(
      invariantsLabel(place),
      joined(Object.values(landmarks), (path) => node({ ...place, path }, landmarks)),
    );
  return forest(
    tree(start, { root: [], start: start.path, you: now.path }),
    tree(goal, { root: [], goal: goal.path }),
  );
}

/**
 * @param {Game} game
 * @param {boolean} guided Whether to mark the way to the goal.
 */
function neighbours(game, guided) {
  const [left, right, parent] = game.jumps();
  const landmarks = { you: game.now.path, ...(game.distance !== null && { goal: game.goal.path }) };
  const neighbour = (/** @type {Jump} */ { path }, /** @type {string} */ caption) =>
    node({ ...game.start, path }, landmarks, { caption, game });
  const onRoute = (/** @type {Jump} */ { path }) =>
    guided && (game.remaining(path) ?? 0n) < (game.remaining() ?? 0n);
  const you = limb(node({ ...game.start, path: game.now.path }, landmarks), [
    { limb: limb(neighbour(left, say("left child", "左子节点"))), onRoute: onRoute(left) },
    { limb: limb(neighbour(right, say("right child", "右子节点"))), onRoute: onRoute(right) },
  ]);
  // A root keeps the parent's button, so that the focus stays and a key held down stops there.
  const above = parent
    ? neighbour(parent, say("parent", "父节点"))
    : button(
        ".node.unknown",
        [
          h("small", {}, say("no parent", "没有父节点")),
          h("b", {}, say("this is the root", "已经是根")),
        ],
        () => {},
        { off: true },
      );
  return [
    forest(branchView({ limb: limb(above, [{ limb: you, onRoute: parent && onRoute(parent) }]) })),
    h(
      "p.note",
      {},
      say("Click a box to jump there. Going up is jumping inward.", "点一下就跳过去，往上是向内。"),
    ),
  ];
}

/** @param {Game} game */
function invariants(game) {
  const { start, goal } = game;
  const positions = [game.pieces(), piecesAt(goal)];
  const rows = [
    {
      name: say("centre", "中心"),
      meaning: say("▼ left − middle + right", "▼ 左 − 中 + 右"),
      values: [start.centre, goal.centre],
      workings: positions.map(([a, b, c]) => `${label(a)} − ${term(b)} + ${term(c)}`),
    },
    {
      name: say("gcd", "最大公约数"),
      meaning: say("the gaps' greatest common divisor", "两段间距的 gcd"),
      values: [start.gcd, goal.gcd],
      workings: positions.map(([a, b, c]) => `gcd(${label(b - a)}, ${label(c - b)})`),
    },
  ];
  const differing = rows.filter(({ values }) => values[0] !== values[1]).map(({ name }) => name);
  const conclusion =
    differing.length === 0
      ? say(
          "No jump changes these two. Both match, so the goal is in your tree.",
          "这两个量怎么跳都不变。两者都与目标相同，所以目标就在这棵树上。",
        )
      : say(
          `No jump changes these two. The goal has another ${differing.join(" and another ")}, so it is in another tree.`,
          `这两个量怎么跳都不变。目标的${differing.join("和")}${differing.length > 1 ? "都" : ""}对不上，所以它在另一棵树上。`,
        );
  return [
    ...rows.map(({ name, meaning, values, workings }) =>
      h(
        "div.invariant",
        { class: differing.includes(name) && "differs" },
        h("p", {}, h("b", {}, name), " ", h("small", {}, meaning)),
        /** @type {const} */ (["you", "goal"]).map((role, index) =>
          h(
            "p.working",
            {},
            h("small", {}, roleName(role)),
            h(
              "span",
              {},
              workings[index].length < 30 && `${workings[index]} = `,
              h("b", {}, label(values[index])),
            ),
          ),
        ),
      ),
    ),
    h("p.note", { id: "conclusion" }, conclusion),
  ];
}
