// What the page remembers across a reload. A guest leaves its host's storage alone.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Element} host
 * @param {Shelf} shelf
 * @param {string} name
 */
export function stored(host, shelf, name) {
  const key = `slidelab-${name}`;
  /**
   * A browser may forbid storage, and then the page only forgets.
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  const attempt = (use) => {
    try {
      return host.hasAttribute("page") ? use(window[shelf]) : undefined;
    } catch {
      return undefined;
    }
  };
  return {
    /** @returns {unknown} */
    read: () => attempt((storage) => JSON.parse(storage.getItem(key) ?? "null")),
    /** @param {unknown} value */
    write: (value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
  };
}
