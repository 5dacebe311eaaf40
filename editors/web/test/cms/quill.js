import Quill from "quill";

window.start = (element, html) => {
  element.innerHTML = html;
  const editor = new Quill(element);
  editor.root.style.whiteSpace = "pre-wrap";
  return { field: editor, saved: () => editor.getSemanticHTML().replaceAll("&nbsp;", " ") };
};
