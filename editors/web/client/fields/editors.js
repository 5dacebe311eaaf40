/**
 * Finds out which editor a field is.
 *
 * @import { Slice } from "../prose.js"
 * @import { Field, NodeChange } from "./field.js"
 *
 * @typedef {object} Editor The way into one editor's own model. Its instance has no type here, for none is imported.
 * @property {HTMLElement} element
 * @property {(changes: NodeChange[]) => () => void} replace Makes them one step of undo, and gives a way to take it back.
 * @property {(slices: Slice[]) => void} select
 * @property {boolean} [isUnknown] Whether a model that was not found may lie behind the element.
 *
 * @typedef {HTMLElement | object | ((changed: () => void) => Field)} Source
 */

import { bare } from "./bare.js";
import { ckeditor } from "./ckeditor.js";
import { Editable } from "./editable.js";
import { lexical } from "./lexical.js";
import { prosemirror } from "./prosemirror.js";
import { quill } from "./quill.js";
import { Textbox } from "./textbox.js";
import { tinymce } from "./tinymce.js";

/**
 * @param {any} source An element, an editor, or a function that makes a field.
 * @returns {((changed: () => void) => Field) | undefined}
 */
export function fieldMaker(source) {
  if (typeof source === "function") return source;
  if (!source) return undefined;
  if (source.matches?.("textarea, input")) return (changed) => new Textbox(source, changed);
  const element = editorOf(source)?.element;
  // An editor may be started on its element later, so it is looked for at each use.
  return element && ((changed) => new Editable(element, () => editorOf(source) ?? bare(element), changed));
}

/** @param {any} source */
function editorOf(source) {
  const known = ckeditor(source) ?? lexical(source) ?? prosemirror(source) ?? quill(source) ?? tinymce(source);
  return known ?? (source.nodeType === Node.ELEMENT_NODE ? bare(source) : undefined);
}
