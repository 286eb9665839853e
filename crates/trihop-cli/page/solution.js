// The answer, and the controls that walk the shortest route.

import { button, h } from "./dom.js";
import { entry, refusal } from "./form.js";
import { firstRun } from "./path.js";
import { readJumpNumber } from "./read.js";
import { shieldLastTap } from "./shield.js";
import { act, state } from "./state.js";
import { jumpsLabel, label, say } from "./text.js";

/** @import { Game } from "./game.js" */

/**
 * A slider holds floats. On a longer route a notch is many jumps, and the box gives single ones.
 */
const MOST_NOTCHES = 10n ** 12n;

/** @param {Game} game */
export function answer({ distance }) {
  const text =
    distance === null
      ? say("NO: the goal is out of reach", "NO：无法到达目标")
      : say(`YES: ${jumpsLabel(distance)}`, `YES：最少 ${jumpsLabel(distance)}`);
  return h(
    "h2",
    { id: "answer", class: distance === null && "no", tabindex: -1, "data-focus": true },
    text,
  );
}

/** The invariants in which the start and the goal differ. @param {Game} game */
function whyNot({ start, goal }) {
  const difference = (/** @type {"centre" | "gcd"} */ invariant, /** @type {string} */ name) => {
    if (start[invariant] === goal[invariant]) return "";
    const [here, there] = [start[invariant], goal[invariant]].map(label);
    return say(
      `${name} is ${here} at the start, but ${there} at the goal. `,
      `${name}：起点是 ${here}，目标却是 ${there}。`,
    );
  };
  return h(
    "p.note",
    { id: "reason" },
    difference("centre", say("The centre (left − middle + right)", "中心（左 − 中 + 右）")),
    difference("gcd", say("The gaps' gcd", "两段间距的最大公约数")),
    say("No jump changes that.", "这是怎么跳都不会变的。"),
  );
}

/** @param {Game} game */
export function solution(game) {
  const { distance, solved } = game;
  if (distance === null) return [whyNot(game)];
  if (distance === 0n) return [];
  const { index, detour } = game.progress();
  const togglePlay = () => {
    const playing = !state.playing;
    act(() => playing && (solved ? game.restart() : game.advance()));
    state.playing = playing && !game.solved;
    shieldLastTap();
  };
  return [
    h(
      "div.buttons",
      {},
      button(".primary", state.playing ? say("Pause", "暂停") : say("Play", "播放"), togglePlay, {
        id: "toggle",
      }),
      button(
        "",
        say("Back", "上一步"),
        () => act(() => game.seek(detour > 0n ? index : index - 1n)),
        { id: "back", off: index + detour === 0n },
      ),
      button("", say("Step", "下一步"), () => act(() => game.advance()), {
        id: "step",
        off: solved,
        title: "N",
      }),
      button("", say("Whole run", "连跳一段"), () => act(() => game.advance(true)), {
        id: "run",
        off: solved,
      }),
    ),
    slider(game, distance, index),
    entry("jump", {
      name: say("Jump no.", "第几步"),
      action: say("Go", "转到"),
      read: (text) => readJumpNumber(text, distance),
      use: (jump) => act(() => game.seek(jump)),
    }),
    refusal("jump") || h("p.note", { id: "progress" }, whereabouts(game, distance)),
  ];
}

/**
 * @param {Game} game
 * @param {bigint} distance
 * @param {bigint} index
 */
function slider(game, distance, index) {
  const notches = distance < MOST_NOTCHES ? distance : MOST_NOTCHES;
  return h("input", {
    id: "slider",
    type: "range",
    max: `${notches}`,
    // Rounding up undoes the rounding down of a seek.
    value: `${(index * notches + distance - 1n) / distance}`,
    "aria-label": say("Jumps along the shortest route", "最短路线上的第几步"),
    "aria-valuetext": label(index),
    oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
      // All of one slide is one move.
      const from = state.slidFrom ?? game.history.length;
      game.history.splice(from);
      act(() => game.seek((BigInt(target.valueAsNumber) * distance) / notches));
      state.slidFrom = from;
    },
    onpointerdown() {
      state.playing = false;
    },
    // A slide that ends where it began has no change event.
    onpointerup: () => (state.slidFrom = null),
    onchange: () => (state.slidFrom = null),
  });
}

/**
 * @param {Game} game
 * @param {bigint} distance
 */
function whereabouts(game, distance) {
  const { index, detour } = game.progress();
  if (detour > 0n) {
    const [off, left] = [detour, distance - index + detour].map(jumpsLabel);
    return say(
      `You are ${off} off the shortest route, and ${left} from the goal.`,
      `已偏离最短路线 ${off}，离目标还有 ${left}。`,
    );
  }
  const place = say(
    `Jump ${label(index)} of ${label(distance)}. `,
    `第 ${label(index)} 步，共 ${label(distance)} 步。`,
  );
  if (game.solved) return place;
  const length = firstRun(game.now.path, game.goal.path);
  if (length === 1n) return place + say("Next is a single jump.", "接下来单独跳一步。");
  const run = jumpsLabel(length);
  return (
    place +
    say(
      `Next is a run of ${run}: two pieces take turns.`,
      `下一段连跳有 ${run}：同一对棋子朝一个方向交替跳。`,
    )
  );
}
