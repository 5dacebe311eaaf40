/** @import { Finding } from "./findings.js" */

import { hash } from "./findings.js";

const STORAGE_KEY = "equa.dismissed";
const MOST_KEPT = 2000;

/** The findings that a writer has set aside in one article. They are kept in the browser, as hashes. */
export class Dismissals {
  #article;
  #keys = load();

  /** @param {string} article */
  constructor(article) {
    this.#article = hash(article);
  }

  /** @param {Finding} finding */
  has(finding) {
    return finding.severity !== "error" && this.#keys.has(this.#keyOf(finding));
  }

  /** @param {Finding} finding */
  add(finding) {
    this.#update((keys) => [...keys, this.#keyOf(finding)].slice(-MOST_KEPT));
  }

  clear() {
    this.#update((keys) => keys.filter((key) => !key.startsWith(`${this.#article}.`)));
  }

  /** @param {Finding} finding */
  #keyOf(finding) {
    return `${this.#article}.${finding.key}`;
  }

  /** @param {(keys: string[]) => string[]} change */
  #update(change) {
    // Another tab may have stored some of its own since.
    this.#keys = new Set(change([...load(this.#keys)]));
    try {
      localStorage.setItem(STORAGE_KEY, [...this.#keys].join(" "));
    } catch {
      // Where storage is forbidden or full, dismissals last as long as the page.
    }
  }
}

/** @param {Set<string>} otherwise */
function load(otherwise = new Set()) {
  try {
    return new Set(localStorage.getItem(STORAGE_KEY)?.split(" ") ?? otherwise);
  } catch {
    return otherwise;
  }
}
