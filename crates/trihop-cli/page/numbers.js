// The list that has each shortened number in full.

import { h } from "./dom.js";
import { say, shortened } from "./text.js";

/** The shortened numbers of this drawing. */
export function inFull() {
  return h(
    "details",
    { id: "in-full" },
    h(
      "summary",
      {},
      say("Long numbers are shortened. See them in full", "过长的数已缩写，点此查看完整值"),
    ),
    h(
      "div.card",
      { tabindex: 0 },
      h(
        "p.note",
        {},
        say(
          "[30] means 30 digits. If different numbers would look the same, they get v2, v3 and so on.",
          "[30] 表示这个数有 30 位。不同的数缩写后如果一样，就标上 v2、v3 等来区分。",
        ),
      ),
      h(
        "dl",
        {},
        [...shortened].flatMap(([short, value]) => [h("dt", {}, short), h("dd", {}, `${value}`)]),
      ),
    ),
  );
}

/** The list lies over the page, so Esc closes it, and so does turning to anything else. @param {Event} event */
export function dismissInFull(event) {
  const list = document.querySelector("details");
  if (!list?.open) return;
  const isWithin = event.target instanceof Node && list.contains(event.target);
  if (event instanceof KeyboardEvent ? event.key !== "Escape" : isWithin) return;
  if (isWithin) list.querySelector("summary")?.focus();
  list.open = false;
}
