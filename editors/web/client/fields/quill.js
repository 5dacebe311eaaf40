/** @import { Editor } from "./editors.js" */

import { endsOf } from "./field.js";

/**
 * @param {any} source A Quill editor, or its `root` where `Quill` is a global.
 * @returns {Editor | undefined}
 */
export function quill(source) {
  const editor = source.matches?.(".ql-editor") ? Reflect.get(window, "Quill")?.find(source.parentNode) : source;
  if (!editor?.updateContents) return undefined;
  const indexOf = (/** @type {Text} */ node, /** @type {number} */ offset) =>
    editor.getIndex(editor.scroll.find(node)) + offset;
  return {
    element: editor.root,
    replace(changes) {
      editor.update();
      let reached = 0;
      const operations = changes.toReversed().flatMap(({ slices, runs }) => {
        const [from, to] = endsOf(slices, indexOf);
        const retain = from - reached;
        reached = to;
        const inserts = runs.map(({ text, like }) => {
          const [{ attributes }] = editor.getContents(indexOf(like.node, like.from), 1).ops;
          return { insert: text, ...(attributes && { attributes }) };
        });
        return [...(retain ? [{ retain }] : []), ...inserts, ...(from < to ? [{ delete: to - from }] : [])];
      });
      editor.history.cutoff();
      editor.updateContents(operations, "user");
      editor.history.cutoff();
      return () => editor.history.undo();
    },
    select(slices) {
      const [from, to] = endsOf(slices, indexOf);
      editor.setSelection(from, to - from, "user");
    },
  };
}
