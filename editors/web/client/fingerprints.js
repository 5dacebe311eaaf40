/**
 * Tells findings apart without keeping their words.
 *
 * @import { Article } from "./article.js"
 * @import { Finding } from "./findings.js"
 */

import { rangeOf } from "./prose.js";

/** How many words on each side, within its sentence, stand for a finding's surroundings. */
const NEIGHBOURS = 8;
/** Two characters in base 36 for each: too few to give a word back. */
const DIGITS = 2;
/** How many characters on each side go into an exact key. */
const CONTEXT = 16;

/**
 * FNV-1a in 32 bits.
 *
 * @param {string} text
 */
export function hash(text) {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value >>> 0).toString(36);
}

/** @param {Finding} finding */
export function wordsOf({ rule, field, text }) {
  return hash(`${rule} ${field} ${text.toLowerCase().replace(/\s+/g, " ")}`);
}

/** @param {Finding} finding */
export function surroundingsOf({ place: { block, from, to } }) {
  const before =
    block.text
      .slice(Math.max(0, from - 200), from)
      .split(/[.!?\n]\s|\n/)
      .at(-1) ?? "";
  const [after] = block.text.slice(to, to + 200).split(/[.!?\n]\s|\n/);
  const [left, right] = [before, after].map((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  const neighbours = [...left.slice(-NEIGHBOURS), ...right.slice(0, NEIGHBOURS)];
  return neighbours.map((word) => hash(word).padStart(DIGITS, "0").slice(-DIGITS)).join("");
}

/**
 * The share of their words that two surroundings have in common.
 *
 * @param {string} one
 * @param {string} other
 */
export function likeness(one, other) {
  if (one === other) return 1;
  const [mine, theirs] = [one, other].map((print) => new Set(print.match(new RegExp(`.{${DIGITS}}`, "g"))));
  return (2 * [...mine].filter((word) => theirs.has(word)).length) / (mine.size + theirs.size);
}

/**
 * The key under which version 0.1 stored a dismissal: the finding with the characters around it on its line.
 *
 * @param {Finding} finding
 * @param {Article} article
 */
export function exactKeyOf({ rule, span: { start, end }, place }, article) {
  const wider = article.place({
    start: { ...start, character: start.character - CONTEXT },
    end: { ...end, character: end.character + CONTEXT },
  });
  const { block, from, to } = place;
  const before = block.text.slice(wider?.from, from).split("\n").at(-1) ?? "";
  const [after] = block.text.slice(to, wider?.to).split("\n");
  return hash(`${rule} ${rangeOf(block, from, to)} ${rangeOf(block, from - before.length, to + after.length)}`);
}
