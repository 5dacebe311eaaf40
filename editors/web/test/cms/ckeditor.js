import { Bold, ClassicEditor, Essentials, Italic, Link, Paragraph } from "ckeditor5";

window.start = async (attachTo, initialData) => {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/ckeditor5.css" }));
  const plugins = [Essentials, Paragraph, Bold, Italic, Link];
  const editor = await ClassicEditor.create({ attachTo, licenseKey: "GPL", plugins, root: { initialData } });
  return { field: editor.ui.getEditableElement(), saved: () => editor.getData() };
};
