// The number line, the ways to move a piece on it, and the line that says what happened.

import { coordinates, LEAST_SPACING, lettering } from "./coordinates.js";
import { button, h } from "./dom.js";
import { arcHeight, heightAt } from "./flight.js";
import { ascending, jumpsBetween, piecesAt } from "./path.js";
import { fit } from "./scale.js";
import { QUICK_DOUBLE_TAP_MS, shieldLastTap } from "./shield.js";
import { act, isForLooking, scene, state } from "./state.js";
import { jumpsLabel, label, marked, say } from "./text.js";
import { magnification } from "./zoom.js";

/** @import { Game, Jump } from "./game.js" */
/** @import { Path } from "./path.js" */
/** @import { Advice } from "./rules.js" */
/** @typedef {ReturnType<typeof fit>} Scale */

/** A pull of fewer pixels is a click. */
const SLACK = 6;
/** The characters that the last move may take up, in the room that it shares with the verdict. */
const LONGEST_BESIDE_A_WIN = 36;

/**
 * @param {Game} game
 * @param {{gaps?: boolean, centre?: boolean}} extras
 */
export function board(game, { gaps, centre }) {
  const [pieces, jumps, width] = [game.pieces(), game.jumps(), state.boardWidth];
  const rings = game.hasGoal ? piecesAt(game.goal) : [];
  // Every landing has its room, so choosing a piece never moves the view.
  // With no rings to hold the view still, the first outward landings do.
  const anchors = game.hasGoal
    ? rings
    : game
        .jumps(game.start.path)
        .slice(0, 2)
        .map(({ to }) => to);
  const scale = fit([...pieces, ...anchors, ...jumps.map(({ to }) => to)], {
    left: 20,
    right: width - 20,
    least: LEAST_SPACING,
  });
  const { x, low, high } = scale;
  const offered = jumps
    .filter(({ from }) => from === state.chosen)
    .sort((one, other) => ascending(one.to, other.to));
  const tickCount = scale.toScale && high - low <= width / 8 ? Number(high - low) + 1 : 0;
  const ticks = Array.from({ length: tickCount }, (_, index) => low + BigInt(index));
  // Lines from the rings up to their numbers would cross the gaps' numbers.
  const showsGaps = gaps && (rings.length === 0 || lettering(scale).oneRow);
  /** @param {string} kind @param {bigint} at */
  const mark = (kind, at) => h(`i.${kind}`, { style: `left:${x(at)}px`, "data-at": `${at}` });
  /** @param {bigint} from @param {bigint} to */
  const span = (from, to) =>
    `left:${Math.min(x(from), x(to))}px;width:${Math.abs(x(to) - x(from))}px`;

  return h(
    "div",
    { id: "board", style: `--closest:${scale.closest}px` },
    h(
      "div",
      { "aria-hidden": true },
      ticks.map((at) => mark("tick", at)),
      showsGaps &&
        h(
          "div.gaps",
          {},
          [0, 1].map((side) =>
            h(
              "i.gap",
              { style: span(pieces[side], pieces[side + 1]) },
              label(pieces[side + 1] - pieces[side]),
            ),
          ),
        ),
      rings.map((at) => mark("ring", at)),
      offered.map(({ from, to }) =>
        h("i.arc", { style: `${span(from, to)};height:${arcHeight(x(from), x(to))}px` }),
      ),
      centre && mark("centre", game.start.centre),
      coordinates({ pieces, rings, landings: offered.map(({ to }) => to) }, scale),
      !scale.toScale && h("small", {}, say("not to scale", "未按比例绘制")),
    ),
    pieces.map((at, index) => piece(at, jumps, scale, index === 1)),
    offered.map((jump) =>
      button(".landing", "", () => tapTo(jump.path), {
        style: `left:${x(jump.to)}px`,
        "aria-label": overTo(jump),
      }),
    ),
    !isForLooking() &&
      h(
        "small.keys",
        {},
        state.chosen === null
          ? say("← → jump outward, ↑ inward, U undoes", "← → 向外跳，↑ 向内跳，U 撤销")
          : say("← → jump this piece, Esc lets go", "← → 让这颗棋子跳，Esc 取消"),
      ),
  );
}

/** Every jump that the player asks for is made here. @param {Path} path */
export function jumpTo(path) {
  const staysPut = () =>
    say("Here you only look. The pieces move in the next task.", "这一题只看不跳，下一题再动手。");
  act((game) => (isForLooking() ? (state.objection = staysPut) : game.walk(path)));
}

/**
 * A jump puts other controls under the finger, so they are shielded. But in a run, the piece that
 * was jumped over is the next to be tapped, so only a win keeps the shield up for long.
 * @param {Path} path
 */
export function tapTo(path) {
  jumpTo(path);
  shieldLastTap(scene().game.solved ? undefined : QUICK_DOUBLE_TAP_MS);
}

/**
 * A dragged piece keeps to the arc of a legal jump, and makes it if let go past the other piece.
 * @param {bigint} at
 * @param {Jump[]} jumps
 * @param {Scale} scale
 * @param {boolean} isMiddle
 */
function piece(at, jumps, { x }, isMiddle) {
  const pull = state.drag?.piece === at ? state.drag.pull : 0;
  const pulled = jumps.find(({ from, to }) => from === at && (x(to) - x(at)) * pull > 0);
  const flown = pulled ? Math.min(pull / (x(pulled.to) - x(at)), 1) : 0;
  const [from, to] = [x(at), x(pulled?.to ?? at)];

  const press = (/** @type {number} */ clicks) => {
    const over = jumps.find((jump) => jump.from === state.chosen && jump.over === at);
    // The second half of a double click leaves the piece chosen.
    const chosen = state.chosen === at && clicks < 2 ? null : at;
    if (over && !isForLooking()) tapTo(over.path);
    else act(() => (state.chosen = chosen));
  };
  return h("button.piece", {
    style: `left:${from + (to - from) * flown}px;margin-top:${-heightAt(from, to, flown)}px`,
    "aria-label": say(`Piece at ${label(at)}`, `位于 ${label(at)} 的棋子`),
    "aria-pressed": at === state.chosen,
    "data-at": `${at}`,
    "data-focus": isMiddle || undefined,
    // A mouse ends its drag with a click.
    onclick: (/** @type {MouseEvent} */ event) =>
      (state.dropped && event.detail > 0) || press(event.detail),
    onpointerdown(/** @type {PointerEvent & {target: Element}} */ event) {
      if (event.button !== 0) return;
      event.target.setPointerCapture(event.pointerId);
      Object.assign(state, {
        playing: false,
        dropped: false,
        drag: { piece: at, x: event.clientX, pull: 0 },
      });
    },
    onpointermove(/** @type {PointerEvent} */ { clientX }) {
      if (!state.drag || (!state.drag.pull && Math.abs(clientX - state.drag.x) < SLACK)) return;
      state.drag.pull = (clientX - state.drag.x) / magnification();
      state.chosen = at;
    },
    onpointerup() {
      if (pulled && Math.abs(pull) > Math.abs(x(pulled.over) - from)) jumpTo(pulled.path);
      Object.assign(state, { drag: null, dropped: pull !== 0, awaitsReply: pull !== 0 });
    },
    onpointercancel: () => (state.drag = null),
  });
}

/** @param {Jump} jump */
export function overTo({ over, to }) {
  return say(`over ${label(over)} to ${label(to)}`, `跳过 ${label(over)} 落到 ${label(to)}`);
}

/**
 * @param {Game} game
 * @param {Advice | false} fault What a task of the lesson finds wrong with the moves so far.
 */
export function status(game, fault = false) {
  const line = (/** @type {string} */ tone, /** @type {string} */ text) =>
    h("p", { id: "status", class: tone, role: "status" }, text);
  if (state.chosen !== null) return line("options", options(game, state.chosen));
  if (state.objection) return line("fault", `✗ ${state.objection()}`);
  if (fault) return line("fault", marked(fault));
  const move = lastMove(game);
  if (!game.solved) return line("", move);
  return line("won", `${move.length <= LONGEST_BESIDE_A_WIN ? move : ""} ${verdict(game)}`);
}

/**
 * @param {Game} game
 * @param {bigint} chosen
 */
function options(game, chosen) {
  const offered = game
    .jumps()
    .filter(({ from }) => from === chosen)
    .map(overTo);
  if (offered.length > 0) {
    return say(`It can jump ${offered.join(", or ")}.`, `它可以${offered.join("，或者")}。`);
  }
  const [a, b, c] = game.pieces();
  const [over, far] = [b, chosen === a ? c : a].map(label);
  return b - a === c - b
    ? say(
        `It cannot jump: over ${over} it would land on ${far}.`,
        `它跳不了：跳过 ${over} 会正好落在 ${far} 上。`,
      )
    : say(
        `It cannot jump: over ${over} it would pass ${far} too.`,
        `它跳不了：跳过 ${over} 会连 ${far} 也一起跳过。`,
      );
}

function invitation() {
  return isForLooking()
    ? say("Click a piece to see where it can jump.", "点一下棋子，看看它能跳到哪里。")
    : say("Drag a piece over its neighbour, or click it.", "把棋子拖过相邻的棋子，或者点一下它。");
}

/** @param {Game} game */
function lastMove(game) {
  if (game.now.made === 0n) return game.solved ? "" : invitation();
  const before = game.history[game.history.length - 2];
  const walked = game.now.made - before.made;
  if (walked < jumpsBetween(before.path, game.now.path)) {
    const index = label(game.fromStart());
    return say(`Now at jump ${index} of the route.`, `现在在路线的第 ${index} 步。`);
  }
  const jump = game.jumpBetween(before.path, game.now.path);
  if (jump) {
    return say(
      `${label(jump.from)} jumped ${overTo(jump)}.`,
      `${label(jump.from)} ${overTo(jump)}。`,
    );
  }
  const jumps = jumpsLabel(walked);
  return say(`${jumps} at once.`, `一口气跳了 ${jumps}。`);
}

/** @param {Game} game */
function verdict({ now: { made, helped }, distance }) {
  if (made === 0n) return say("✓ The start is the goal already.", "✓ 起点就是目标，不用跳。");
  const jumps = jumpsLabel(made);
  const feat = helped
    ? say(`✓ At the goal after ${jumps}, with help. `, `✓ 在提示下到达目标，共 ${jumps}，`)
    : say(`✓ Solved in ${jumps}. `, `✓ 成功！用了 ${jumps}，`);
  return (
    feat +
    (made === distance
      ? say("No route is shorter.", "已是最少。")
      : say("There is a shorter route.", "还能更少。"))
  );
}

/** @param {Game} game */
export function boardControls(game) {
  return [
    button("", say("Undo", "撤销"), () => act(() => game.undo()), {
      id: "undo",
      off: game.history.length === 1,
      title: "U",
    }),
    button("", say("Reset", "重来"), () => act(() => game.restart()), {
      id: "reset",
      off: game.now.made === 0n,
    }),
    h("p.count", {}, say("Jumps made", "已跳步数"), h("b", { id: "made" }, label(game.now.made))),
  ];
}
