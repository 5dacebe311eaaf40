/** @import { Editor } from "./editors.js" */

import { endsOf } from "./field.js";

/**
 * @param {any} source A CKEditor 5 editor, or its editable element.
 * @returns {Editor | undefined}
 */
export function ckeditor(source) {
  const editor = source.ckeditorInstance ?? source;
  if (!editor.editing?.mapper) return undefined;
  const { model, editing } = editor;
  const positionOf = (/** @type {Text} */ node, /** @type {number} */ offset) =>
    editing.mapper.toModelPosition(editing.view.domConverter.domPositionToView(node, offset));
  return {
    element: source === editor ? editing.view.getDomRoot() : source,
    replace(changes) {
      const steps = changes.map(({ slices, runs }) => ({
        range: model.createRange(...endsOf(slices, positionOf)),
        runs: runs.map(({ text, like }) => {
          const position = positionOf(like.node, like.from);
          return { text, attributes: [...(position.textNode ?? position.nodeAfter).getAttributes()] };
        }),
      }));
      model.change((/** @type {any} */ writer) => {
        for (const { range, runs } of steps) {
          writer.remove(range);
          for (const { text, attributes } of runs.toReversed()) writer.insertText(text, attributes, range.start);
        }
      });
      return () => editor.execute("undo");
    },
    select(slices) {
      const range = model.createRange(...endsOf(slices, positionOf));
      model.change((/** @type {any} */ writer) => writer.setSelection(range));
      editing.view.focus();
    },
  };
}
