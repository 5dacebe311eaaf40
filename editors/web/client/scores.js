/**
 * What the page and the WordPress sidebar both make of the scores.
 *
 * @import { Role } from "./article.js"
 *
 * @typedef {Record<"blame" | "cause" | "focus", Record<string, number>>} Scores
 *
 * @typedef {Record<"named" | "quoted", Record<"women" | "men" | "unknown", number>>} Voices
 *
 * @typedef {object} Passage A sentence about violence.
 * @property {Role} field
 * @property {string} text
 * @property {boolean} extrapolated Whether it is English, while the scores were learnt on Italian.
 * @property {string | null} frame
 * @property {string | null} construction
 * @property {string | null} intent
 * @property {Scores | null} scores
 */

/** Readers' ratings mostly lie within this many standard deviations. */
const FULL_BAR = 1.5;
/** A smaller lead is a near tie, as it is in the server's own summary. */
const CLEAR_LEAD = 0.25;

/**
 * The length of a score's bar, from -1 to 1.
 *
 * @param {number} score
 */
export function extentOf(score) {
  return Math.max(-1, Math.min(1, score / FULL_BAR));
}

/** @param {Record<string, number>} answers */
export function clearAnswer(answers) {
  const [[best, highest], [, next]] = Object.entries(answers).sort(([, one], [, other]) => other - one);
  return highest > 0 && highest - next >= CLEAR_LEAD ? best : undefined;
}

/**
 * A headline is read at a glance, so if one of its sentences names the attacker, that one speaks for it.
 *
 * @param {Passage[]} passages
 * @returns {Passage | undefined}
 */
export function headlineOf(passages) {
  const blame = (/** @type {Passage} */ passage) => passage.scores?.blame.murderer ?? 0;
  const sentences = passages.filter((passage) => passage.field === "headline" && passage.scores);
  const [strongest] = sentences.toSorted((one, other) => blame(other) - blame(one));
  return strongest && { ...strongest, text: sentences.map((sentence) => sentence.text).join(" ") };
}
