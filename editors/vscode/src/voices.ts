// Who is named and who is quoted in the text, in the status bar.
import * as vscode from "vscode";

interface Headcount {
  women: number;
  men: number;
  unknown: number;
}

export interface Voices {
  named: Headcount;
  quoted: Headcount;
}

export function showVoices(item: vscode.StatusBarItem, voices: Voices | undefined): void {
  if (!voices) {
    item.hide();
    return;
  }
  const { named, quoted } = voices;
  const share = ({ women, men, unknown }: Headcount) => `${String(women)}/${String(women + men + unknown)}`;
  item.text = `$(organization) ${vscode.l10n.t("women: {0} named, {1} quoted", share(named), share(quoted))}`;
  item.tooltip = [
    vscode.l10n.t("Named: women {women}, men {men}, unknown {unknown}", { ...named }),
    vscode.l10n.t("Quoted: women {women}, men {men}, unknown {unknown}", { ...quoted }),
  ].join("\n");
  item.show();
}
