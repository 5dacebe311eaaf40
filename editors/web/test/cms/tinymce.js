/* global tinymce */

window.start = async (target, html) => {
  const script = Object.assign(document.createElement("script"), { src: "/tinymce/tinymce.min.js" });
  await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
  target.innerHTML = html;
  const [editor] = await tinymce.init({
    target,
    base_url: "/tinymce",
    suffix: ".min",
    license_key: "gpl",
    entity_encoding: "raw",
    indent: false,
  });
  return { field: editor.getBody(), saved: () => editor.getContent() };
};
