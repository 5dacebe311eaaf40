/**
 * @import { Card } from "./card.js"
 * @import { Checker } from "./equa.js"
 * @import { Field } from "./fields/field.js"
 * @import { Finding } from "./findings.js"
 */

import { areSame } from "./findings.js";

const DRAG_PX = 12;

/**
 * Opens and closes the card by pointer and by keyboard.
 *
 * @param {Checker} checker
 * @param {Card} card
 * @param {Field[]} fields In reading order.
 * @param {(finding: Finding) => void} leave Takes the focus from the card back to the text.
 * @param {AbortSignal} signal
 * @returns {(realm: Window) => void} Starts listening in a window. An editor's frame may come late, or be replaced.
 */
export function gestures(checker, card, fields, leave, signal) {
  // Captured, so that an editor does not take the keys first.
  const options = { signal, capture: true };
  const place = () => card.place();
  /** @type {{finding: Finding, x: number, y: number} | undefined} */
  let pressed;

  card.host.addEventListener("keydown", onCardKey, { signal });
  return (realm) => {
    realm.addEventListener("pointerdown", onPress, options);
    realm.addEventListener("click", onClick, options);
    realm.addEventListener("keydown", onKey, options);
    realm.addEventListener("scroll", place, options);
    realm.addEventListener("resize", place, options);
  };

  /**
   * The words are found now, since an editor may move or redraw them before the click ends.
   *
   * @param {PointerEvent} event
   */
  function onPress(event) {
    if (!event.composedPath().includes(card.host)) card.close();
    const target = targetOf(event);
    const isOver = (/** @type {Finding} */ { element }) =>
      element?.contains(target) || target.contains(element ?? null);
    const isInField = fields.some((field) => field.holds(target));
    const finding = checker.findings.find((finding) => isInField && isOver(finding) && isUnder(finding, event));
    pressed = finding && { finding, x: event.screenX, y: event.screenY };
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const press = pressed;
    pressed = undefined;
    // A double click or a drag is for selecting, and a single click leaves the caret where it fell.
    if (!press || event.detail > 1 || Math.hypot(event.screenX - press.x, event.screenY - press.y) > DRAG_PX) return;
    checker.refresh();
    const finding = checker.findings.find((finding) => areSame(finding, press.finding));
    if (finding) card.open(finding);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = targetOf(event);
    const field = fields.find((field) => field.holds(target));
    if (!field) return;
    const sideOf = (/** @type {Finding} */ finding) =>
      fields.indexOf(finding.place.field) - fields.indexOf(field) || side(finding, field.caret(target));
    if (event.key === "F8") {
      const ahead = checker.findings.find((finding) => sideOf(finding) > 0);
      const behind = checker.findings.findLast((finding) => sideOf(finding) < 0);
      reveal(event, event.shiftKey ? (behind ?? checker.findings.at(-1)) : (ahead ?? checker.findings[0]));
    } else if (event.key === "Enter" && event.altKey) {
      reveal(
        event,
        checker.findings.find((finding) => sideOf(finding) === 0),
      );
    } else if (event.key === "Escape" && card.finding) {
      consume(event);
      card.close();
    }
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
      leave(finding);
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
 * Whether a finding lies before the caret (below 0), around it (0) or after it. NaN if that cannot be told.
 *
 * @param {Finding} finding
 * @param {ReturnType<Field["caret"]>} caret
 */
function side({ range }, caret) {
  const isComparable = range && caret && range.startContainer.getRootNode() === caret.node.getRootNode();
  return isComparable ? -range.comparePoint(caret.node, caret.offset) : NaN;
}

/**
 * @param {Finding} finding
 * @param {MouseEvent} event
 */
function isUnder({ range }, { clientX: x, clientY: y }) {
  const boxes = [...(range?.getClientRects() ?? [])];
  return boxes.some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
}

/** @param {Event} event */
function targetOf(event) {
  return /** @type {Node} */ (event.composedPath()[0]);
}

/** @param {Event} event */
function consume(event) {
  event.preventDefault();
  event.stopPropagation();
}
