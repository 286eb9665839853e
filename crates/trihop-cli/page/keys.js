// Playing by keyboard.

import { jumpTo } from "./board.js";
import { act, scene, state } from "./state.js";
import { say } from "./text.js";

/** @import { Game } from "./game.js" */
/** @import { Move } from "./path.js" */
/** @typedef {(game: Game) => unknown} Command */

/**
 * Letters work wherever nothing is being typed. Arrows also scroll, so they need the focus on the
 * game. The result is whether the key meant anything.
 * @param {KeyboardEvent} event
 */
export function pressKey(event) {
  const current = scene();
  const target = /** @type {Element} */ (event.target);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isTyping = target.closest("form input, select");
  if (isShortcut || isTyping || !document.getElementById("board")) return false;
  /** @type {Record<string, Command | undefined>} */
  const commands = {
    u: (game) => game.undo(),
    escape: () => {},
    ...("revealed" in current && current.revealed.has("answer") && { n: (game) => game.advance() }),
    ...(target.closest("#board, .tree") && {
      arrowleft: arrow("left", state.chosen),
      arrowright: arrow("right", state.chosen),
      arrowup: arrow("parent", state.chosen),
    }),
  };
  const command = commands[event.key.toLowerCase()];
  if (!command) return false;
  event.preventDefault();
  act(command);
  return true;
}

/**
 * While a piece is chosen, no other jumps. If it cannot go that way, it stays chosen, so the board
 * says where it can go.
 * @param {Move} way
 * @param {bigint | null} chosen
 * @returns {Command}
 */
function arrow(way, chosen) {
  return (game) => {
    const jump = game.jumps().find(({ move, from, to }) => {
      if (chosen === null) return move === way;
      return from === chosen && [move, to < from ? "left" : "right"].includes(way);
    });
    if (jump) jumpTo(jump.path);
    else if (chosen !== null) state.chosen = chosen;
    else state.objection = noInwardJump;
  };
}

function noInwardJump() {
  return say("The gaps are equal, so no jump is inward.", "两段间距相等，不能再向内跳了。");
}
