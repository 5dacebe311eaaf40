/**
 * Shares out a pasted article among the fields, by the shape of its first paragraphs.
 *
 * @import { Role } from "../client/article.js"
 * @import { Paragraph } from "./paragraphs.js"
 */

import { isUnfinished } from "../client/wrapping.js";
import { textOf } from "./paragraphs.js";

/** In characters. A line that ends like a sentence must be shorter to pass for anything but the body. */
const LONGEST = {
  kicker: { unfinished: 100, finished: 0 },
  headline: { unfinished: 160, finished: 100 },
  standfirst: { unfinished: 400, finished: 200 },
};
/** Of two opening lines, the first is a kicker if it has no more words than this, or is in capitals. */
const KICKER_WORDS = 4;
/** A standfirst that ends with a stop is followed by a paragraph this much longer. */
const LEAD_RATIO = 1.5;

/**
 * @param {Paragraph[]} paragraphs
 * @returns {Record<Role, Paragraph[]>}
 */
export function layOut(paragraphs) {
  const body = [...paragraphs];
  const take = (/** @type {boolean} */ isIt) => body.splice(0, isIt && body.length > 1 ? 1 : 0);
  const kicker = take(isKicker(body));
  const headline = take(isHeadline(body));
  const standfirst = take(headline.length > 0 && isStandfirst(body));
  return { kicker, headline, standfirst, body };
}

/** @param {Paragraph[]} paragraphs */
function isKicker([first, second, ...rest]) {
  if (!rest.length || !fits(first, "kicker") || !isHeadline([second, ...rest])) return false;
  if (isHeading(first) || isHeading(second)) return isHeading(second) && (!isHeading(first) || second.tag < first.tag);
  const text = textOf(first);
  const isLabel = text.split(/\s+/).length <= KICKER_WORDS || text === text.toUpperCase();
  const opensThreeLines = rest.length > 1 && [second, rest[0]].every((line) => isOpen(textOf(line)));
  return opensThreeLines || (isLabel && isOpen(textOf(second)) && text.length < textOf(second).length);
}

/** @param {Paragraph[]} paragraphs */
function isHeadline([first, ...rest]) {
  const text = first ? textOf(first) : "";
  const standsOut = isOpen(text) || rest.some((paragraph) => textOf(paragraph).length > text.length);
  return rest.length > 0 && (isHeading(first) || (fits(first, "headline") && standsOut));
}

/** @param {Paragraph[]} paragraphs */
function isStandfirst([first, next]) {
  if (!next) return false;
  const text = textOf(first);
  const isSetOff = isHeading(first) || first.runs.every((run) => run.isItalic || run.isBold);
  if (isSetOff) return text.length <= LONGEST.standfirst.unfinished;
  return fits(first, "standfirst") && (isOpen(text) || textOf(next).length >= text.length * LEAD_RATIO);
}

/**
 * @param {Paragraph} paragraph
 * @param {keyof typeof LONGEST} role
 */
function fits(paragraph, role) {
  const text = textOf(paragraph);
  const isProse = paragraph.tag === "p" || isHeading(paragraph);
  return isProse && text.length <= LONGEST[role][isOpen(text) ? "unfinished" : "finished"];
}

/**
 * Headlines often end with a question mark, and seldom with a stop.
 *
 * @param {string} text
 */
function isOpen(text) {
  return isUnfinished(text) || /[?!]$/.test(text);
}

/** @param {Paragraph} paragraph */
function isHeading({ tag }) {
  return /^h\d$/.test(tag);
}
