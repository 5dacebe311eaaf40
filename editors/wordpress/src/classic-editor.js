/** @import { Checker } from "../../web/client/equa.js" */

import { attach } from "../../web/client/equa.js";
import { Panel } from "./panel.js";
import { StoredField } from "./stored-field.js";

export function startInClassicEditor() {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("post"));
  const [headline, standfirst, source] = ["title", "excerpt", "content"].map((id) => document.getElementById(id));
  const box = document.getElementById("equa-panel");
  if (!(source instanceof HTMLTextAreaElement) || !box) return;
  const root = wp.element.createRoot?.(box) ?? {
    render: (/** @type {object} */ panel) => wp.element.render(panel, box),
  };
  /** @type {Checker | undefined} */
  let checker;

  /** @param {object} body */
  const check = (body) => {
    checker?.detach();
    checker = attach({
      ...equaConfig,
      fields: { ...(headline && { headline }), ...(standfirst && { standfirst }), body },
    });
    checker.guard(form, (submitter) => submitter?.id === "publish");
    root.render(wp.element.createElement(Panel, { checker }));
  };
  const follow = (/** @type {any} */ editor) => {
    const checkShown = () => check(editor.isHidden() ? sourceField(source) : editor);
    editor.on("show hide", checkShown);
    checkShown();
  };

  const visual = Reflect.get(window, "tinymce")?.get("content");
  if (visual?.initialized) return follow(visual);
  check(sourceField(source));
  jQuery(document).on("tinymce-editor-init", (/** @type {Event} */ _, /** @type {any} */ editor) => {
    if (editor.id === "content") follow(editor);
  });
}

/**
 * The Text tab holds HTML written by hand: it is checked, and left for the writer to mend.
 *
 * @param {HTMLTextAreaElement} textarea
 */
function sourceField(textarea) {
  /** @type {import("./stored-field.js").Store} */
  const store = {
    revision: () => textarea.value,
    entries: () => [{ id: "content", value: wp.autop.autop(textarea.value), obstacle: "unsupported" }],
    write() {
      throw new Error("equa: the Text tab takes no fixes");
    },
    subscribe(listener) {
      textarea.addEventListener("input", listener);
      return () => textarea.removeEventListener("input", listener);
    },
  };
  return (/** @type {() => void} */ changed) => new StoredField(store, undefined, changed);
}
