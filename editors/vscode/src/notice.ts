// A notification that goes away with its cause.
//
// An extension cannot close an ordinary one. It can end one that shows progress, whose links then stand for buttons.
import * as vscode from "vscode";
import { asText } from "./text";

export class Notice {
  private shown: { message: string; end: () => void } | undefined;

  /** Takes the place of the last one. `cancelled` is called if the writer presses Cancel. */
  show(text: string, actions: vscode.Command[], cancelled?: () => void): void {
    const message = [asText(text), actions.map(asLink).join(" · ")].join(" ");
    if (message === this.shown?.message) return;
    this.dispose();
    const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
    const ended = new Promise<void>((end) => (this.shown = { message, end }));
    void vscode.window.withProgress(options, (progress, token) => {
      token.onCancellationRequested(() => cancelled?.());
      progress.report({ message, increment: 100 });
      return ended;
    });
  }

  dispose(): void {
    this.shown?.end();
    this.shown = undefined;
  }
}

function asLink({ title, command, arguments: given = [] }: vscode.Command): string {
  const query = encodeURIComponent(JSON.stringify(given)).replaceAll("(", "%28").replaceAll(")", "%29");
  return `[${title}](command:${command}?${query})`;
}
