// On a small screen, what has just changed may lie beyond the edge.

import { shieldLastTap } from "./shield.js";

/** @param {string} selector */
function bringIntoView(selector) {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** If the words and their figure cannot both fit, the words win, and take the keyboard with them. */
export function bringTaskIntoView() {
  bringIntoView("#figure");
  bringIntoView(".guide");
  const focus = document.querySelector(":focus-visible")?.getBoundingClientRect();
  const words = document.querySelector(".guide [data-focus]");
  if (focus && (focus.top < 0 || focus.bottom > innerHeight) && words instanceof HTMLElement) {
    words.focus({ preventScroll: true });
  }
}

export function bringFocusIntoView() {
  bringIntoView(":focus-visible");
}

/** Scrolling to what the page finds to say moves the controls, so they are shielded. */
export function bringReplyIntoView() {
  const reply = document.querySelector(".refusal, .retry, #status.fault, #status.options");
  const top = reply?.getBoundingClientRect().top;
  reply?.scrollIntoView({ block: "nearest" });
  if (reply?.getBoundingClientRect().top !== top) shieldLastTap();
}
