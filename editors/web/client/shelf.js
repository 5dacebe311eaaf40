const MOST_KEPT = 2000;

/** A list of words in `localStorage`, the latest last. Where storage is forbidden or full, it lasts as long as the page. */
export class Shelf {
  #key;
  /** @type {string[] | undefined} */
  #unsaved;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @param {string} prefix */
  startingWith(prefix) {
    return this.#load().filter((entry) => entry.startsWith(prefix));
  }

  /**
   * @param {string[]} gone
   * @param {string[]} added
   */
  swap(gone, added) {
    // It is read again, for another tab may have stored some of its own.
    const entries = [...this.#load().filter((entry) => !gone.includes(entry)), ...added].slice(-MOST_KEPT);
    try {
      localStorage.setItem(this.#key, entries.join(" "));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = entries;
    }
  }

  #load() {
    try {
      return this.#unsaved ?? localStorage.getItem(this.#key)?.split(" ").filter(Boolean) ?? [];
    } catch {
      return [];
    }
  }
}
