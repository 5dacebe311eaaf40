import { byId, say } from "./words.js";

const textarea = (/** @type {string} */ id) => /** @type {HTMLTextAreaElement} */ (byId(id));
/** A first line up to this long, with no full stop, is taken for a headline. */
const LONGEST_HEADLINE = 160;

export const fields = {
  kicker: textarea("kicker"),
  headline: textarea("headline"),
  standfirst: textarea("standfirst"),
  body: textarea("body"),
};

export function wholeText() {
  const texts = Object.values(fields).map((field) => field.value.trim());
  return texts.filter(Boolean).join("\n\n");
}

export function fillWithExample() {
  for (const [role, field] of Object.entries(fields)) field.value = say(`page-example-${role}`);
}

/**
 * Shares out a whole article, pasted on the empty page, between the headline and the body.
 *
 * @param {ClipboardEvent} event
 */
export function pasteArticle(event) {
  const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
  const firstLineEnd = pasted.indexOf("\n");
  if (wholeText() || firstLineEnd < 0) return;
  event.preventDefault();
  const firstLine = pasted.slice(0, firstLineEnd).trim();
  const hasHeadline = firstLine.length <= LONGEST_HEADLINE && !firstLine.endsWith(".");
  fields.headline.value = hasHeadline ? firstLine : "";
  fields.body.value = hasHeadline ? pasted.slice(firstLineEnd).trim() : pasted;
  fields.body.dispatchEvent(new Event("input"));
}
