import { languageServerExtensions, LSPClient } from "@codemirror/lsp-client";
import { EditorView } from "@codemirror/view";

window.startCodeMirror = async (url, token, doc) => {
  const socket = new WebSocket(url, ["equa", `token.${token}`]);
  const handlers = new Set();
  socket.onmessage = ({ data }) => handlers.forEach((handler) => handler(data));
  await new Promise((resolve) => (socket.onopen = resolve));
  const client = new LSPClient({ extensions: languageServerExtensions(), timeout: 90_000 }).connect({
    send: (message) => socket.send(message),
    subscribe: (handler) => handlers.add(handler),
    unsubscribe: (handler) => handlers.delete(handler),
  });
  const extensions = client.plugin("untitled:article.md", "markdown");
  new EditorView({ doc, extensions, parent: document.querySelector("#editor") });
};
