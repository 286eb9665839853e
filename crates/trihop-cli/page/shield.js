// When a tap brings up other controls, the second half of a double tap must not press them.

/** The longest pause within a double click, by the default of Windows. */
const DOUBLE_TAP_MS = 500;

const shield = document.createElement("div");
shield.id = "shield";
document.body.append(shield);
// Otherwise a press on the shield would take the focus away.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** @type {MouseEvent | undefined} */
let lastClick;
addEventListener("click", (event) => (lastClick = event), { capture: true });

/** Covers the spot that was just tapped, for a moment. A key makes a click with no `detail`. */
export function shieldLastTap() {
  if (!lastClick?.detail || performance.now() - lastClick.timeStamp > DOUBLE_TAP_MS) return;
  shield.style.translate = `${lastClick.clientX}px ${lastClick.clientY}px`;
  shield.animate({ visibility: ["visible", "visible"] }, DOUBLE_TAP_MS);
}
