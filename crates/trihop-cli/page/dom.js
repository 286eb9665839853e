// Views are plain data, and `patch` makes the document match them. Text only ever becomes a text
// node, and an element that stays keeps its focus and its pointer.

/** @typedef {string | number | boolean | undefined | ((event: never) => unknown)} Property */
/** @typedef {{tag: string, properties: Record<string, Property>, children: Child[]}} View */
/** @typedef {View | string | false | null | undefined} Child */

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in `p.note`.
 * @param {Record<string, Property>} [properties] Attributes, `value`, and handlers named `on…`.
 * @param {(Child | Child[])[]} children
 * @returns {View}
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, properties.class].filter(Boolean).join(" ");
  // Otherwise Back refills a control with a value that the state no longer has.
  const autocomplete = "value" in properties && tag !== "option" ? "off" : undefined;
  return {
    tag,
    properties: { ...properties, autocomplete, class: names || undefined },
    children: children.flat(),
  };
}

/**
 * A button that can be `off` and keep the focus, which `disabled` would drop.
 * @param {string} selector
 * @param {Child | Child[]} content
 * @param {() => unknown} press
 * @param {Record<string, Property>} [properties]
 */
export function button(selector, content, press, { off = false, ...properties } = {}) {
  return h(
    `button${selector}`,
    { type: "button", "aria-disabled": off, onclick: () => off || press(), ...properties },
    content,
  );
}

/**
 * Children are matched by their order, so an absent one holds its place as empty text.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes.item(index);
    const node =
      child && typeof child === "object" ? patchElement(old, child) : patchText(old, child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node | null} old
 * @param {string} text
 */
function patchText(old, text) {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

/**
 * @param {Node | null} old
 * @param {View} view
 */
function patchElement(old, view) {
  const before = old && drawn.get(old);
  const stays = before?.tag === view.tag && before.properties.id === view.properties.id;
  const space = ["svg", "line", "circle", "path"].includes(view.tag) ? "2000/svg" : "1999/xhtml";
  const node = stays
    ? /** @type {Element} */ (old)
    : document.createElementNS(`http://www.w3.org/${space}`, view.tag);
  patch(node, view.children);
  for (const name of Object.keys({ ...(stays && before.properties), ...view.properties })) {
    const value = view.properties[name];
    if (name.startsWith("on") || name === "value") {
      if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
    } else if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
  }
  drawn.set(node, view);
  return node;
}
