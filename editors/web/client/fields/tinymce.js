/** @import { Editor } from "./editors.js" */

import { graftInDom } from "../graft.js";
import { snapshot } from "../history.js";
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
      const before = snapshot(element);
      editor.undoManager.add();
      editor.undoManager.transact(() => graftInDom(element, changes));
      // Within a site's own transaction, the editor's undo would take back the step before.
      return () => editor.undoManager.transact(before.restore);
    },
    select(slices) {
      editor.focus();
      selectInDom(element, slices);
      editor.nodeChanged();
    },
  };
}
