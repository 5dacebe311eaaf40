/**
 * @import { Article, Place, Role, Span, TextEdit } from "./article.js"
 * @import { Change } from "./plan.js"
 *
 * @typedef {object} Finding
 * @property {string} rule
 * @property {"error" | "warning" | "info" | "hint"} severity
 * @property {string} message Plain text, which may quote the draft.
 * @property {string} text The flagged words.
 * @property {Role} field
 * @property {HTMLElement} [element] The element that shows them, if one does.
 * @property {Range} [range] Follows the words on screen as the text changes.
 * @property {Fix[]} fixes Best first.
 * @property {Span} span Where the server found it.
 * @property {Place} place
 *
 * @typedef {object} Fix
 * @property {string} title
 * @property {"safe" | "suggested"} safety
 * @property {number} lengthChange In characters.
 * @property {TextEdit[]} edits
 * @property {number} version Of the text that the edits are for.
 *
 * @typedef {object} Diagnostic
 * @property {Span} range
 * @property {number} severity
 * @property {string} [code] Missing where the message says why the text was not checked.
 * @property {string} message
 * @property {{fixes: Pick<Fix, "title" | "safety" | "edits">[]}} data
 */

import { decode } from "./article.js";
import { differing, shifted } from "./difference.js";
import { plan } from "./plan.js";

const SEVERITIES = /** @type {const} */ (["error", "warning", "info", "hint"]);
/** What a fix leaves for the writer to fill in, or a stray bracket of one. */
export const PLACEHOLDER = /⟦[^⟦⟧\n]*⟧|[⟦⟧]/g;

/**
 * @param {Diagnostic} diagnostic
 * @param {Article} article
 * @param {number} version
 * @returns {Finding[]} One, or none if it is about no words.
 */
export function findingsOf({ range: span, severity, code, message, data }, article, version) {
  const place = article.place(span);
  if (!place || !code) return [];
  const { field, block, from, to } = place;
  const shown = field.shown(block, from, to);
  const fixes = data.fixes.flatMap((fix) => {
    const lengthChange = changesOf(fix.edits, article)?.changes.reduce((sum, change) => sum + growthOf(change), 0);
    // That the lines are one sentence is a guess, so the writer should look.
    const safety = place.isWrapped ? "suggested" : fix.safety;
    return lengthChange === undefined ? [] : [{ ...fix, safety, version, lengthChange }];
  });
  return [
    {
      rule: code,
      severity: SEVERITIES[severity - 1],
      message,
      text: block.text.slice(from, to).replaceAll("\n", " "),
      field: place.role,
      element: shown?.element,
      range: shown?.range,
      fixes,
      span,
      place,
    },
  ];
}

/**
 * Placeholders are found here too, so that none goes out while the server is away.
 *
 * @param {Article} article
 * @param {string} message
 * @returns {Diagnostic[]}
 */
export function placeholdersIn(article, message) {
  const diagnostic = { severity: 1, code: "unfilled-placeholder", message, data: { fixes: [] } };
  const matches = [...article.prose.matchAll(PLACEHOLDER)];
  return matches.map(({ 0: match, index }) => ({ ...diagnostic, range: article.span(index, match.length) }));
}

/**
 * Findings of an older text, where their words now are. They stay underlined until the new ones come, without their fixes.
 *
 * @param {Finding[]} findings
 * @param {Article} old
 * @param {Article} article
 * @returns {Diagnostic[]}
 */
export function carriedOver(findings, old, article) {
  const difference = differing(old.prose, article.prose);
  return findings.flatMap(({ rule, severity, message, text, place }) => {
    const offset = shifted(place.offset, difference);
    if (offset === undefined || !article.prose.startsWith(text, offset)) return [];
    const range = article.span(offset, text.length);
    return [{ range, severity: SEVERITIES.indexOf(severity) + 1, code: rule, message, data: { fixes: [] } }];
  });
}

/**
 * @param {TextEdit[]} edits Those of one fix, which lie in one block.
 * @param {Article} article
 * @returns {{role: Role, changes: Change[]} | undefined} Nothing if they would damage the markup.
 */
export function changesOf(edits, article) {
  const placed = edits.flatMap(({ range, newText }) => {
    const place = article.place(range);
    return place ? [{ ...place, text: decode(newText) }] : [];
  });
  const [first] = placed.sort((one, other) => one.from - other.from);
  if (!first || placed.filter(({ block }) => block === first.block).length < edits.length) return undefined;
  const changes = plan(first.block, placed);
  return changes?.length ? { role: first.role, changes } : undefined;
}

/**
 * Every safe fix in reading order, less those that would overlap an earlier one.
 *
 * @param {Finding[]} findings
 */
export function safeFixes(findings) {
  /** @type {Fix[]} */
  const chosen = [];
  for (const [fix] of findings.map((finding) => finding.fixes)) {
    if (fix?.safety !== "safe") continue;
    const [taken, { start }] = [chosen.at(-1)?.edits.at(-1)?.range.end, fix.edits[0].range];
    if (!taken || (start.line - taken.line || start.character - taken.character) > 0) chosen.push(fix);
  }
  return chosen;
}

/**
 * Whether two readings of one text give the same finding.
 *
 * @param {Finding} one
 * @param {Finding} other
 */
export function areSame(one, other) {
  return one.rule === other.rule && one.place.offset === other.place.offset && one.text === other.text;
}

/** @param {Change} change */
function growthOf({ block, from, to, runs }) {
  return runs.flatMap((run) => [...run.text]).length - [...block.text.slice(from, to)].length;
}
