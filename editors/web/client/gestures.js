/** @import { Field } from "./article.js" */
/** @import { Card } from "./card.js" */
/** @import { Checker } from "./equa.js" */
/** @import { Finding } from "./findings.js" */

import { windowOf } from "./dom.js";

/**
 * Opens and closes the card by pointer and by keyboard.
 *
 * @param {Checker} checker
 * @param {Card} card
 * @param {Field[]} fields In reading order.
 * @param {AbortSignal} signal
 */
export function listen(checker, card, fields, signal) {
  // Captured, so that an editor does not take the keys first.
  const options = { signal, capture: true };

  for (const field of fields) {
    const atCaret = () => checker.findings.find((finding) => side(finding, field, fields) === 0);
    const onClick = (/** @type {MouseEvent} */ event) => {
      const finding = checker.findings.find((finding) => finding.element === field.element && isUnder(finding, event));
      // A double click is for selecting a word, and a single one leaves the caret where it fell.
      if (finding && event.detail < 2) card.open(finding);
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "F8") {
        const ahead = checker.findings.find((finding) => side(finding, field, fields) > 0);
        const behind = checker.findings.findLast((finding) => side(finding, field, fields) < 0);
        reveal(event, event.shiftKey ? (behind ?? checker.findings.at(-1)) : (ahead ?? checker.findings[0]));
      } else if (event.key === "Enter" && event.altKey) {
        reveal(event, atCaret());
      } else if (event.key === "Escape" && card.finding) {
        consume(event);
        card.close();
      }
    };
    field.element.addEventListener("click", onClick, options);
    field.element.addEventListener("keydown", onKey, options);
  }

  card.host.addEventListener("keydown", onCardKey, { signal });
  for (const realm of new Set([window, ...fields.map((field) => windowOf(field.element))])) {
    realm.addEventListener("pointerdown", (event) => event.composedPath().includes(card.host) || card.close(), options);
    realm.addEventListener("scroll", () => card.place(), options);
    realm.addEventListener("resize", () => card.place(), options);
  }

  /** @param {KeyboardEvent} event */
  function onCardKey(event) {
    const { finding } = card;
    if (!finding) return;
    const step = event.shiftKey || event.key === "ArrowUp" ? -1 : 1;
    if (event.key === "F8") {
      const index = checker.findings.indexOf(finding);
      reveal(event, checker.findings.at((index + step) % checker.findings.length));
    } else if (event.key === "Escape") {
      consume(event);
      card.close();
      fields.find((field) => field.element === finding.element)?.select(finding.range);
    } else if (["Tab", "ArrowDown", "ArrowUp"].includes(event.key)) {
      consume(event);
      card.moveFocus(step);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Finding | undefined} finding
   */
  function reveal(event, finding) {
    if (!finding) return;
    consume(event);
    checker.reveal(finding);
  }
}

/**
 * Whether a finding lies before the caret (below 0), around it (0) or after it.
 *
 * @param {Finding} finding
 * @param {Field} focused
 * @param {Field[]} fields
 */
function side(finding, focused, fields) {
  const apart = fields.findIndex((field) => field.element === finding.element) - fields.indexOf(focused);
  const caret = focused.caret();
  return apart || (caret ? -finding.range.comparePoint(caret.node, caret.offset) : 1);
}

/**
 * @param {Finding} finding
 * @param {MouseEvent} event
 */
function isUnder({ range }, { clientX: x, clientY: y }) {
  return [...range.getClientRects()].some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
}

/** @param {Event} event */
function consume(event) {
  event.preventDefault();
  event.stopPropagation();
}
