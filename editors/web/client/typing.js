/** @import { Place } from "./article.js" */

import { isOnlyText } from "./article.js";

/** @typedef {Place & {text: string}} Replacement */

/**
 * Makes replacements as if they were typed, which is the only way into a browser's undo history
 * and the one that every editor already follows.
 *
 * @param {Replacement[]} replacements In reading order, and not overlapping.
 */
export function type(replacements) {
  for (const { field, range, text } of joinNeighbours(replacements).reverse()) {
    if (text || !range.collapsed) field.type(range, text);
  }
}

/**
 * Makes one replacement, and so one step to undo, of those with only plain text between them.
 *
 * @param {Replacement[]} replacements
 */
function joinNeighbours(replacements) {
  /** @type {Replacement[]} */
  const joined = [];
  for (const next of replacements) {
    const last = joined.at(-1);
    const gap = next.range.cloneRange();
    if (last?.field === next.field) gap.setStart(last.range.endContainer, last.range.endOffset);
    gap.setEnd(next.range.startContainer, next.range.startOffset);

    if (last?.field === next.field && isOnlyText(gap)) {
      // A line break in an editor's source is a space, but a typed one starts a paragraph.
      const between = next.field.element.isContentEditable ? String(gap).replace(/\s*\n\s*/g, " ") : String(gap);
      last.text += between + next.text;
      last.range.setEnd(next.range.endContainer, next.range.endOffset);
    } else {
      joined.push(next);
    }
  }
  return joined;
}
