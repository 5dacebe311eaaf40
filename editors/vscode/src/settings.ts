// The writer's own settings, and the mistakes in any settings.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient/node";
import type { Notice } from "./notice";

export interface Mistake {
  message: string;
  location: lsp.Location | null;
}

/** The section `equa`, less the keys that are the extension's own. */
export function serverSettings(): object {
  return { ...vscode.workspace.getConfiguration().get<object>("equa"), server: undefined };
}

/** Turns a rule off where her own settings give it a level, which would overrule equa.toml. Says whether they do. */
export async function turnOffInOwnSettings(rule: string): Promise<boolean> {
  const settings = vscode.workspace.getConfiguration("equa");
  const { workspaceValue, globalValue } = settings.inspect<Record<string, string>>("rules") ?? {};
  const isInWorkspace = workspaceValue?.[rule] !== undefined;
  const levels = isInWorkspace ? workspaceValue : globalValue;
  if (levels?.[rule] === undefined) return false;
  await settings.update("rules", { ...levels, [rule]: "off" }, !isInWorkspace);
  return true;
}

export function showMistakes(notice: Notice, [first]: Mistake[]): void {
  if (!first) {
    notice.dispose();
    return;
  }
  const open = first.location
    ? { title: vscode.l10n.t("Open equa.toml"), command: "equa.showMistake", arguments: [first.location] }
    : { title: vscode.l10n.t("Open Settings"), command: "workbench.action.openSettings", arguments: ["equa"] };
  notice.show(first.message, [open]);
}

export async function openMistake({ uri, range: { start } }: lsp.Location): Promise<void> {
  const selection = new vscode.Range(start.line, start.character, start.line, start.character);
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { selection });
}
