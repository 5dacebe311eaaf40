import * as vscode from "vscode";
import { FixPreview } from "./preview";
import { showPassages, Summary } from "./responsibility";
import { Server } from "./server";
import { openMistake } from "./settings";
import { tellVisibleRanges } from "./view";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("equa");
  const equa = new Server(context.asAbsolutePath("bin"), log);
  const preview = new FixPreview(equa);
  const onText = (run: (editor: vscode.TextEditor) => Promise<void>) => async () => {
    if (vscode.window.activeTextEditor) await run(vscode.window.activeTextEditor);
  };
  const commands = {
    "equa.fixAll": onText((editor) => preview.show(editor.document)),
    "equa.applyPreview": () => preview.apply(),
    "equa.showMistake": openMistake,
    "equa.showPassages": onText((editor) => showPassages(equa, editor)),
    "equa.restart": () => equa.restart(),
    "equa.showLog": () => {
      log.show();
    },
  };
  context.subscriptions.push(
    log,
    ...preview.register(),
    ...new Summary(equa).register(),
    ...tellVisibleRanges(equa),
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(name, run)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("equa.server")) await equa.restart();
      else if (change.affectsConfiguration("equa")) await equa.reconfigure();
    }),
  );
  server = equa;
  void equa.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
