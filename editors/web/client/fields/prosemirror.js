/** @import { Editor } from "./editors.js" */

import { endsOf } from "./field.js";

/** What prosemirror-history's `closeHistory` sets on a transaction. */
const NEW_STEP = "closeHistory$";

/**
 * @param {any} source A ProseMirror view, a Tiptap editor, or Tiptap's element.
 * @returns {Editor | undefined}
 */
export function prosemirror(source) {
  const view = (source.editor ?? source).view ?? source;
  if (!view.posAtDOM) return undefined;
  const positionOf = (/** @type {Text} */ node, /** @type {number} */ offset) => view.posAtDOM(node, offset);
  return {
    element: view.dom,
    replace(changes) {
      const { doc, schema, tr } = view.state;
      for (const { slices, runs } of changes) {
        const nodes = runs.map(({ text, like }) =>
          schema.text(text, doc.nodeAt(positionOf(like.node, like.from)).marks),
        );
        tr.replaceWith(...endsOf(slices, positionOf), nodes);
      }
      view.dispatch(tr.setMeta(NEW_STEP, true));
      view.dispatch(view.state.tr.setMeta(NEW_STEP, true));
      return () => view.dispatch(view.state.tr.replaceWith(0, view.state.doc.content.size, doc.content));
    },
    select(slices) {
      const { doc, selection, tr } = view.state;
      const [anchor, head] = endsOf(slices, positionOf);
      const Selection = Object.getPrototypeOf(selection.constructor);
      view.dispatch(tr.setSelection(Selection.fromJSON(doc, { type: "text", anchor, head })));
      view.focus();
    },
  };
}
