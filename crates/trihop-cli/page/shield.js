// When a tap brings up other controls, the second half of a double tap must not press them.

/** The longest pause within a double click, by the default of Windows. */
const DOUBLE_TAP_MS = 500;
/** For a spot that a quick player taps twice on purpose. Most double taps are still within this. */
export const QUICK_DOUBLE_TAP_MS = 250;
/** How many pixels the second tap may land from the first. */
const REACH = 32;

const shield = document.createElement("div");
shield.id = "shield";
document.body.append(shield);
// Otherwise a press on the shield would take the focus away.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** When the last tap came. A key makes a click too, but one with no `detail`. */
let tappedAt = -Infinity;

/**
 * Lays the shield, unseen, on the part of the control that is near the tap. A tap on anything else
 * is meant.
 * @param {MouseEvent} event
 */
function noteTap({ target, clientX: x, clientY: y, detail, timeStamp }) {
  if (target === shield) return;
  for (const cover of shield.getAnimations()) cover.cancel();
  tappedAt = detail > 0 ? timeStamp : -Infinity;
  const tapped = /** @type {Element} */ (target);
  const box = (tapped.closest("button") ?? tapped).getBoundingClientRect();
  const [left, top] = [Math.max(box.left, x - REACH), Math.max(box.top, y - REACH)];
  const [right, bottom] = [Math.min(box.right, x + REACH), Math.min(box.bottom, y + REACH)];
  shield.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
}
addEventListener("click", noteTap, { capture: true });

/** Covers the spot that was just tapped, for a moment. */
export function shieldLastTap(duration = DOUBLE_TAP_MS) {
  if (performance.now() - tappedAt > duration) return;
  shield.animate({ visibility: ["visible", "visible"] }, duration);
}
