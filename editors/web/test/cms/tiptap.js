import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";

window.startTiptap = (content) =>
  new Editor({ element: document.querySelector("#editor"), extensions: [StarterKit], content });
