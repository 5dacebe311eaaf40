/**
 * @import { Slice } from "../prose.js"
 * @import { Editor } from "./editors.js"
 */

import { graftInDom } from "../graft.js";
import { undoable } from "../history.js";

/**
 * A contenteditable element whose DOM is its model.
 *
 * @param {HTMLElement} element
 * @returns {Editor}
 */
export function bare(element) {
  const tell = () => element.dispatchEvent(new InputEvent("input", { bubbles: true }));
  return {
    element,
    isUnknown: true,
    replace(changes) {
      const undo = undoable(element, () => graftInDom(element, changes));
      tell();
      return () => (undo(), tell());
    },
    select: (slices) => selectInDom(element, slices),
  };
}

/**
 * @param {HTMLElement} element
 * @param {Slice[]} slices
 */
export function selectInDom(element, slices) {
  const [first, last] = [slices[0], slices[slices.length - 1]];
  element.focus({ preventScroll: true });
  element.ownerDocument.getSelection()?.setBaseAndExtent(first.node, first.from, last.node, last.to);
}
