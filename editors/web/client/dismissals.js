/**
 * @import { Article } from "./article.js"
 * @import { Finding } from "./findings.js"
 *
 * @typedef {object} Dismissal
 * @property {string} words The rule and the flagged words.
 * @property {string} first Its surroundings when it was made, which come back if later typing is not saved.
 * @property {string} latest
 * @property {number} rank Among the findings of the same words.
 * @property {number} [offset] Where it is, for as long as the page can follow it.
 * @property {string} [stored]
 */

import { differing, shifted } from "./difference.js";
import { exactKeyOf, hash, likeness, surroundingsOf, wordsOf } from "./fingerprints.js";
import { Shelf } from "./shelf.js";

/** A finding that was not followed is the dismissed one if its surroundings are this alike. */
const ALIKE = 0.75;

/** The findings that a writer has set aside in one article. They are kept in the browser, as hashes. */
export class Dismissals {
  #shelf = new Shelf("equa.dismissals");
  #exactShelf = new Shelf("equa.dismissed");
  #given;
  #id = "";
  /** @type {Dismissal[]} */
  #all = [];
  /** @type {Set<string>} */
  #exactKeys = new Set();
  /** @type {{words: string, offset?: number}[]} The findings in plain sight, which no dismissal may pass to. */
  #shown = [];
  #prose = "";

  /** @param {string | number | undefined} article */
  constructor(article) {
    this.#given = article;
  }

  /**
   * Follows the dismissals into a new text.
   *
   * @param {Article} article
   */
  follow({ prose }) {
    if (this.#id !== hash(String(this.#given ?? address()))) this.#load();
    const difference = differing(this.#prose, prose);
    this.#prose = prose;
    for (const mark of [...this.#all, ...this.#shown]) mark.offset = shifted(mark.offset, difference);
  }

  /**
   * @param {Finding[]} findings
   * @param {Article} article
   * @param {boolean} areAll If not, nothing is learnt: the one that a dismissal is of may be yet to come.
   * @returns {Set<Finding>} The dismissed, one at most for each dismissal.
   */
  among(findings, article, areAll) {
    const marks = marksOf(findings);
    const pairs = this.#all.flatMap((dismissal) =>
      marks.flatMap((mark) => {
        const fit = mark.words === dismissal.words ? this.#fit(dismissal, mark) : 0;
        return fit ? [{ dismissal, mark, fit }] : [];
      }),
    );
    /** @type {Map<Dismissal, Mark>} */
    const matches = new Map();
    /** @type {Set<Finding>} */
    const dismissed = new Set();
    for (const { dismissal, mark } of pairs.sort((one, other) => other.fit - one.fit)) {
      if (matches.has(dismissal) || dismissed.has(mark.finding)) continue;
      matches.set(dismissal, mark);
      dismissed.add(mark.finding);
    }
    for (const mark of this.#exactKeys.size ? marks : []) {
      if (dismissed.has(mark.finding) || !this.#exactKeys.has(exactKeyOf(mark.finding, article))) continue;
      dismissed.add(mark.finding);
      if (areAll) this.add(mark.finding, findings);
    }
    if (areAll) {
      for (const [dismissal, mark] of matches) this.#move(dismissal, mark);
      this.#shown = marks.filter((mark) => !dismissed.has(mark.finding));
    }
    return dismissed;
  }

  /**
   * @param {Finding} finding
   * @param {Finding[]} findings All those of its text.
   */
  add(finding, findings) {
    const mark = marksOf(findings).find((mark) => mark.finding === finding);
    if (!mark) return;
    const dismissal = { words: mark.words, first: surroundingsOf(finding), latest: "", rank: 0 };
    this.#shown = this.#shown.filter(({ words, offset }) => words !== mark.words || offset !== mark.offset);
    this.#all.push(dismissal);
    this.#move(dismissal, mark);
  }

  clear() {
    this.#shelf.swap(this.#shelf.startingWith(`${this.#id}.`), []);
    if (this.#exactKeys.size) this.#exactShelf.swap(this.#exactEntries(), []);
    this.#load();
  }

  /**
   * Unchanged surroundings count for most, then having been followed to this place. 0 is no fit.
   *
   * @param {Dismissal} dismissal
   * @param {Mark} mark
   */
  #fit(dismissal, { finding, words, offset, rank }) {
    const surroundings = surroundingsOf(finding);
    const alike = Math.max(likeness(surroundings, dismissal.first), likeness(surroundings, dismissal.latest));
    const isFollowed = offset === dismissal.offset;
    const isAnother = this.#shown.some((shown) => shown.words === words && shown.offset === offset);
    if (!isFollowed && (isAnother || alike < ALIKE)) return 0;
    return (alike === 1 ? 4 : alike) + (isFollowed ? 2 : 0) + (rank === dismissal.rank ? 0.01 : 0);
  }

  /**
   * @param {Dismissal} dismissal
   * @param {Mark} mark
   */
  #move(dismissal, { finding, offset, rank }) {
    Object.assign(dismissal, { offset, rank, latest: surroundingsOf(finding) });
    const stored = [this.#id, dismissal.words, dismissal.first, dismissal.latest, rank].join(".");
    if (stored !== dismissal.stored) this.#shelf.swap([dismissal.stored ?? stored], [stored]);
    dismissal.stored = stored;
  }

  #load() {
    this.#id = hash(String(this.#given ?? address()));
    this.#shown = [];
    this.#all = this.#shelf.startingWith(`${this.#id}.`).map((stored) => {
      const [, words, first, latest, rank] = stored.split(".");
      return { words, first, latest, rank: Number(rank), stored };
    });
    this.#exactKeys = new Set(this.#exactEntries().map((entry) => entry.split(".")[1]));
  }

  /** Version 0.1 filed them under the address without its route, or under the id: a number as no id at all. */
  #exactEntries() {
    const ids = [location.pathname + location.search, typeof this.#given === "number" ? "" : this.#given];
    return ids.flatMap((id) => (id === undefined ? [] : this.#exactShelf.startingWith(`${hash(id)}.`)));
  }
}

/** @typedef {{finding: Finding, words: string, offset: number, rank: number}} Mark */

/**
 * @param {Finding[]} findings
 * @returns {Mark[]} Of those that can be dismissed.
 */
function marksOf(findings) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return findings.flatMap((finding) => {
    if (finding.severity === "error") return [];
    const words = wordsOf(finding);
    const rank = counts.get(words) ?? 0;
    counts.set(words, rank + 1);
    return [{ finding, words, rank, offset: finding.place.offset }];
  });
}

/** A fragment such as `#/articles/12` names the article; one such as `#comments` does not. */
function address() {
  return location.pathname + location.search + (/[/!=\d]/.test(location.hash) ? location.hash : "");
}
