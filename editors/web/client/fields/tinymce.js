/** @import { Editor } from "./editors.js" */

import { graftInDom } from "../graft.js";
import { selectInDom } from "./bare.js";

/**
 * @param {any} source A TinyMCE editor, or its body.
 * @returns {Editor | undefined}
 */
export function tinymce(source) {
  const all = Reflect.get(window, "tinymce")?.get() ?? [];
  const editor = source.undoManager ? source : all.find((/** @type {any} */ one) => one.getBody() === source);
  if (!editor) return undefined;
  const element = editor.getBody();
  return {
    element,
    replace(changes) {
      editor.undoManager.add();
      editor.undoManager.transact(() => graftInDom(element, changes));
      return () => editor.undoManager.undo();
    },
    select(slices) {
      editor.focus();
      selectInDom(element, slices);
      editor.nodeChanged();
    },
  };
}
