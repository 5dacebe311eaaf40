/** @import { Article, Role, Span, TextEdit } from "./article.js" */

/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {"error" | "warning" | "info" | "hint"} severity
 * @property {string} message Plain text, which may quote the draft.
 * @property {string} text The flagged words.
 * @property {Role} field
 * @property {HTMLElement} element The field's element.
 * @property {Range} range Follows the words as the text changes.
 * @property {Fix[]} fixes Best first.
 * @property {string} key Tells the finding from others, whatever changes far from it. It holds no text.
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

const SEVERITIES = /** @type {const} */ (["error", "warning", "info", "hint"]);
/** How many characters on each side of a finding go into its key. */
const CONTEXT = 16;

/**
 * @param {Diagnostic} diagnostic
 * @param {Article} article
 * @param {number} version
 * @returns {Finding[]} One, or none if it is about no words.
 */
export function findingsOf({ range: span, severity, code, message, data }, article, version) {
  const place = article.place(span);
  if (!place || !code) return [];
  const { line } = span.start;
  const start = { line, character: span.start.character - CONTEXT };
  const context = article.place({ start, end: { line, character: span.end.character + CONTEXT } });

  const fixes = data.fixes.flatMap((fix) => {
    const changes = article
      .replacements(fix.edits)
      ?.map(({ range, text }) => [...text].length - [...`${range}`].length);
    return changes ? [{ ...fix, version, lengthChange: changes.reduce((sum, change) => sum + change, 0) }] : [];
  });
  return [
    {
      rule: code,
      severity: SEVERITIES[severity - 1],
      message,
      text: String(place.range),
      field: article.roleAt(span),
      element: place.field.element,
      range: place.range,
      fixes,
      key: hash(`${code} ${place.range} ${context?.range}`),
    },
  ];
}

/**
 * The edits of every safe fix in reading order, less the fixes that would overlap an earlier one.
 *
 * @param {Finding[]} findings
 */
export function safeEdits(findings) {
  /** @type {TextEdit[]} */
  const chosen = [];
  for (const [fix] of findings.map((finding) => finding.fixes)) {
    if (fix?.safety !== "safe") continue;
    const [taken, { start }] = [chosen.at(-1)?.range.end, fix.edits[0].range];
    if (!taken || (start.line - taken.line || start.character - taken.character) >= 0) chosen.push(...fix.edits);
  }
  return chosen;
}

/**
 * FNV-1a in 32 bits: enough to tell findings apart, and too few to give the words back.
 *
 * @param {string} text
 */
export function hash(text) {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value >>> 0).toString(36);
}
