// What outlasts the page: the language chosen, and the reader's place in each step of the lesson.

/** All pages of a site share one storage, and in some browsers so do all files on a disk. */
const KEY_PREFIX = "trihop:";

/**
 * A copy of the storage, which serves alone where the browser denies it.
 * @type {Record<string, string | undefined>}
 */
const stored = withStorage((storage) => ({ ...storage })) ?? {};

/**
 * A browser may deny storage, as it does in some frames.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} name */
export function kept(name) {
  return stored[KEY_PREFIX + name] ?? "";
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  if (kept(name) === value) return;
  stored[KEY_PREFIX + name] = value;
  withStorage((storage) => storage.setItem(KEY_PREFIX + name, value));
}
