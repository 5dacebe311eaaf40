/**
 * @import { Tree } from "../graft.js"
 * @import { Editor } from "./editors.js"
 */

import { graft } from "../graft.js";
import { endsOf } from "./field.js";

/**
 * @param {any} source A Lexical editor, or its root element.
 * @returns {Editor | undefined}
 */
export function lexical(source) {
  const editor = source.__lexicalEditor ?? source;
  if (!editor.getElementByKey) return undefined;
  const tree = treeOf(editor);
  const element = editor.getRootElement();
  return {
    element,
    replace(changes) {
      const before = editor.getEditorState();
      const change = () => {
        // A selection in text that is cut would point past its end.
        tree.nodeOf(changes[0].slices[0].node).select(0, 0);
        graft(tree, changes);
      };
      editor.update(change, { discrete: true, tag: "history-push" });
      return () => editor.setEditorState(before);
    },
    select(slices) {
      const change = () => {
        const [anchor, focus] = endsOf(slices, (node, offset) => ({ node: tree.nodeOf(node), offset }));
        anchor.node.select(anchor.offset, anchor.offset).focus.set(focus.node.getKey(), focus.offset, "text");
      };
      element.focus({ preventScroll: true });
      editor.update(change, { discrete: true });
    },
  };
}

/**
 * Lexical's helpers are functions of its module, so this does with the methods of its nodes.
 *
 * @param {any} editor
 * @returns {Tree<any>}
 */
function treeOf(editor) {
  const shallow = (/** @type {any} */ node) => JSON.stringify(node.exportJSON());
  return {
    nodeOf: (shown) =>
      [...editor.getEditorState()._nodeMap.values()].find(
        (node) => node.splitText && editor.getElementByKey(node.getKey())?.contains(shown),
      ),
    textOf: (node) => node.getTextContent(),
    withText: (node, text) => (node.setTextContent(text), node),
    copy: (node) => node.constructor.importJSON(node.exportJSON()),
    wrapperOf: (node) => (node.getParent()?.isInline() ? node.getParent() : undefined),
    areAlike: (one, other) => shallow(one) === shallow(other),
    childrenOf: (wrapper) => wrapper.getChildren(),
    next: (node) => node.getNextSibling(),
    previous: (node) => node.getPreviousSibling(),
    putAfter: (node, sibling) => node.insertAfter(sibling, false),
    append: (wrapper, children) => wrapper.append(...children),
    remove: (node) => node.remove(true),
  };
}
