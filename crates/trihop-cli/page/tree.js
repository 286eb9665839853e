// Pictures of a tree: any few of its positions, joined as they hang together.

import { tapTo } from "./board.js";
import { button, h } from "./dom.js";
import { depth, jumpsBetween, meetingPoint, piecesAt, prefix, same } from "./path.js";
import { act, state } from "./state.js";
import { jumpsLabel, label, say } from "./text.js";

/** @import { Child, View } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Path, Place } from "./path.js" */
/** @typedef {"root" | "meeting" | "start" | "goal" | "you"} Role */
/** @typedef {{parts: View[], leaves: number}} Limb */
/** @typedef {{limb: Limb, text?: string, onRoute?: boolean}} Branch */

/**
 * A node, with edges to the limbs below it. Each limb is as wide as it has leaves.
 * @param {View} top
 * @param {Branch[]} branches
 * @returns {Limb}
 */
export function limb(top, branches = []) {
  const leaves = branches.reduce((sum, branch) => sum + branch.limb.leaves, 0) || 1;
  const ends = branches.map(
    (branch, index) => 100 * Math.abs(index - branch.limb.leaves / leaves / 2),
  );
  const lines = branches.map(({ onRoute }, index) =>
    h("line", { class: onRoute && "route", x1: "50%", y1: 0, x2: `${ends[index]}%`, y2: "100%" }),
  );
  const edges = h(
    "div.edges",
    { class: branches.some(({ text }) => text) && "labelled" },
    h("svg", {}, lines),
  );
  const below = h("div.limbs", {}, branches.map(branchView));
  return { leaves, parts: branches.length > 0 ? [top, edges, below] : [top] };
}

/**
 * An edge's label stands within its own limb, where no other can cover it.
 * @param {Branch} branch
 */
export function branchView({ limb: { parts, leaves }, text, onRoute }) {
  const length =
    text &&
    h("small.length", { class: onRoute && "route", style: `--letters:${text.indexOf(" ")}` }, text);
  return h("div.limb", { style: `flex:${leaves}` }, length, parts);
}

/**
 * The tree that joins some paths. It has a node for each, and one wherever two of them part.
 * @param {Path[]} paths
 * @param {(path: Path) => View} draw
 * @param {(path: Path) => boolean} isOnRoute
 */
export function joined(paths, draw, isOnRoute = () => false) {
  /** @param {Path[]} group @returns {Limb & {top: Path}} */
  const grow = (group) => {
    const top = group.reduce(meetingPoint);
    const level = depth(top);
    const lower = group.filter((path) => !same(path, top));
    const halves = ["left", "right"].map((side) =>
      lower.filter((path) => prefix(path, level + 1n).at(-1)?.side === side),
    );
    const branches = halves
      .filter((half) => half.length > 0)
      .map(grow)
      .map((child) => {
        const jumps = depth(child.top) - level;
        return {
          limb: child,
          text: jumps > 1n ? jumpsLabel(jumps) : "",
          onRoute: isOnRoute(top) && isOnRoute(child.top),
        };
      });
    return { top, ...limb(draw(top), branches) };
  };
  return branchView({ limb: grow(paths) });
}

/**
 * @param {string} title
 * @param {View} tree
 */
export function titled(title, tree) {
  return h("div.titled", {}, h("small", {}, title), tree);
}

/** @param {Child[]} limbs Separate trees, to stand side by side. */
export function forest(...limbs) {
  return h("div.tree", {}, limbs);
}

/**
 * @param {Place} place
 * @param {Partial<Record<Role, Path>>} landmarks Those that lie here give the node its caption and colour.
 * @param {{caption?: string, unknown?: boolean, ticks?: boolean, game?: Game}} options With a game, a
 *   click jumps here if it can. With `ticks`, reaching the goal is shown as a win.
 */
export function node(place, landmarks, { caption = "", unknown = false, ticks = true, game } = {}) {
  const roles = /** @type {Role[]} */ (Object.keys(landmarks)).filter((role) =>
    same(landmarks[role] ?? [], place.path),
  );
  const won = ticks && roles.includes("you") && roles.includes("goal");
  const names = [...roles.map(roleName), caption].filter(Boolean).join(say(", ", "，"));
  const numbers = unknown ? ["?"] : piecesAt(place).map(label);
  const content = [h("small", {}, won ? `✓ ${names}` : names), h("b", {}, numbers.join(" "))];
  const looks = {
    class: [...roles, unknown && "unknown", won && "won", numbers.join("").length > 11 && "long"]
      .filter(Boolean)
      .join(" "),
    style: `--letters:${Math.max(...numbers.map((number) => number.length))}`,
  };
  if (!game) return h("div.node", looks, content);
  const jumps = jumpsBetween(game.now.path, place.path);
  const tooFar = () =>
    say(
      `That box is ${jumpsLabel(jumps)} away. Click one that is joined to yours by a line.`,
      `那个方框离你有 ${jumpsLabel(jumps)}，请点与“当前”之间有连线的方框。`,
    );
  const press = () =>
    jumps === 1n ? tapTo(place.path) : act(() => (state.objection = jumps > 0n ? tooFar : null));
  return button(".node", content, press, { ...looks, "aria-disabled": jumps !== 1n });
}

/** @param {Role} role */
export function roleName(role) {
  return {
    root: say("root", "根"),
    meeting: say("meeting point", "相遇点"),
    start: say("start", "起点"),
    goal: say("goal", "目标"),
    you: say("you", "当前"),
  }[role];
}

/** What tells a tree from all others. @param {Place} place */
export function invariantsLabel({ centre, gcd }) {
  return say(
    `centre ${label(centre)}, gcd ${label(gcd)}`,
    `中心 ${label(centre)}，gcd ${label(gcd)}`,
  );
}

/** The places that matter to a puzzle that has a route. @param {Game} game */
export function landmarksOf({ start, goal }) {
  return {
    root: [],
    meeting: meetingPoint(start.path, goal.path),
    start: start.path,
    goal: goal.path,
  };
}
