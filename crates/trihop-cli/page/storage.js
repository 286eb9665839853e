// What outlasts the page. Other tabs write to it too, so nothing that was read is cached.

/** All pages of a site share one storage, and in some browsers so do all files on a disk. */
const KEY_PREFIX = "trihop:";

/**
 * What the browser would not store: its storage may be full, or denied, as it is in some frames.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/** @param {string} name */
export function kept(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(KEY_PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Whether this write by another tab was to that name.
 * @param {StorageEvent} event
 * @param {string} name
 */
export function isWriteTo(event, name) {
  return event.key === KEY_PREFIX + name;
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(KEY_PREFIX + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
