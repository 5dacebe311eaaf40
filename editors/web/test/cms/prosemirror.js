import { getSchema } from "@tiptap/core";
import { history, undo } from "@tiptap/pm/history";
import { keymap } from "@tiptap/pm/keymap";
import { DOMParser, DOMSerializer } from "@tiptap/pm/model";
import { EditorState } from "@tiptap/pm/state";
import { EditorView } from "@tiptap/pm/view";
import StarterKit from "@tiptap/starter-kit";

window.start = (element, innerHTML) => {
  const schema = getSchema([StarterKit]);
  const doc = DOMParser.fromSchema(schema).parse(Object.assign(document.createElement("div"), { innerHTML }));
  const state = EditorState.create({ doc, plugins: [history(), keymap({ "Mod-z": undo })] });
  const view = new EditorView(element, { state });
  view.dom.style.whiteSpace = "pre-wrap";
  const saved = () =>
    DOMSerializer.fromSchema(schema).serializeFragment(view.state.doc.content, {}, document.createElement("div"))
      .innerHTML;
  return { field: view, saved };
};
