import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

window.start = (element, content) => {
  const editor = new Editor({ element, extensions: [StarterKit], content });
  return { field: editor.view.dom, saved: () => editor.getHTML() };
};
