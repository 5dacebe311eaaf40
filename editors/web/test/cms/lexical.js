import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { $generateHtmlFromNodes, $generateNodesFromDOM } from "@lexical/html";
import { LinkNode } from "@lexical/link";
import { registerRichText } from "@lexical/rich-text";
import { $getRoot, createEditor } from "lexical";

window.start = (element, html) => {
  const editor = createEditor({ nodes: [LinkNode], onError: reportError });
  editor.setRootElement(Object.assign(element, { contentEditable: true }));
  registerRichText(editor);
  registerHistory(editor, createEmptyHistoryState(), 1000);
  const source = new DOMParser().parseFromString(html, "text/html");
  editor.update(() => $getRoot().append(...$generateNodesFromDOM(editor, source)), { discrete: true });
  return { field: element, saved: () => editor.read(() => $generateHtmlFromNodes(editor)) };
};
