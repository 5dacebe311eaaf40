// Tells the server which part of a text is on screen, so that a long check begins there.
import * as vscode from "vscode";
import type { Server } from "./server";

export function tellVisibleRanges(server: Server): vscode.Disposable[] {
  const tell = (editor: vscode.TextEditor | undefined) => {
    const [client, visible] = [editor && server.clientFor(editor.document), editor?.visibleRanges[0]];
    if (!editor || !client || !visible) return;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
    const range = client.code2ProtocolConverter.asRange(visible);
    // It fails only if the server has stopped, which is told elsewhere.
    client.sendNotification("equa/visibleRange", { textDocument, range }).catch(() => undefined);
  };
  return [
    vscode.window.onDidChangeActiveTextEditor(tell),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      tell(textEditor);
    }),
    server.onDidChangeState(() => {
      tell(vscode.window.activeTextEditor);
    }),
  ];
}
