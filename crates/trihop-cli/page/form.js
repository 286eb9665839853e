// A box to type in, and the reason why its text was refused.

import { h } from "./dom.js";
import { readField, state } from "./state.js";

/** @import { Field } from "./state.js" */

/**
 * @template T
 * @param {Field} field
 * @param {{name: string, action: string, read: (text: string) => T, use: (value: T) => unknown}} purpose
 */
export function entry(field, { name, action, read, use }) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const value = readField(field, read);
    if (value === null) return;
    // A puzzle stays in its box, to be copied or changed. A number makes way for the next.
    if (field !== "puzzle") state.typed[field] = "";
    use(value);
  };
  // A whole entry is there to be replaced, and any other text to be mended or added to.
  const selectIfWhole = (/** @type {HTMLInputElement} */ box, /** @type {string} */ text) =>
    isReadable(text, read) && box.select();
  const box = h("input", {
    id: field,
    value: state.typed[field],
    placeholder: name,
    spellcheck: false,
    inputmode: field === "puzzle" ? "text" : "numeric",
    "aria-label": name,
    "aria-invalid": state.refusal?.field === field,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (state.typed[field] = target.value),
    onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      selectIfWhole(target, target.value),
    onpaste(/** @type {ClipboardEvent & {target: HTMLInputElement}} */ { target, clipboardData }) {
      selectIfWhole(target, clipboardData?.getData("text") ?? "");
    },
  });
  return h("form.entry", { onsubmit }, box, h("button", {}, action));
}

/**
 * @param {string} text
 * @param {(text: string) => unknown} read
 */
function isReadable(text, read) {
  try {
    read(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Field} field */
export function refusal(field) {
  return (
    state.refusal?.field === field &&
    h("p.refusal", { role: "alert" }, state.refusal.error.inWords())
  );
}
