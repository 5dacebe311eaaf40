// Whom readers are predicted to blame: for the article in the status bar, and for each sentence in a list.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient/node";
import type { Server } from "./server";
import { asText } from "./text";
import { showVoices, type Voices } from "./voices";

interface Blame {
  murderer: number;
}

interface Reading {
  advice: string;
  reason: string | null;
  range: lsp.Range | null;
  answers: string[];
}

interface Responsibility {
  summary: { blame: Blame } | null;
  reading?: Reading;
  unchecked?: string;
  voices?: Voices;
  passages: { range: lsp.Range; text: string; extrapolated: boolean; blame: Blame | null }[];
}

const PAUSE_IN_TYPING_MS = 300;
/** A summary that takes longer than this is not left standing for a text that has changed. */
const STALE_AFTER_MS = 500;
const BAR_CELLS = 10;

export function responsibilityOf(client: lsp.LanguageClient, document: vscode.TextDocument): Promise<Responsibility> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  return client.sendRequest("equa/responsibility", { textDocument });
}

export class Summary {
  private readonly item = vscode.window.createStatusBarItem("summary", vscode.StatusBarAlignment.Right);
  private readonly voices = vscode.window.createStatusBarItem("voices", vscode.StatusBarAlignment.Right);
  private timer: NodeJS.Timeout | undefined;
  private updates = 0;

  constructor(private readonly server: Server) {
    this.item.name = "equa";
    this.voices.name = vscode.l10n.t("equa: who is named and who is quoted");
  }

  register(): { dispose(): unknown }[] {
    const now = () => void this.update();
    const soon = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(now, PAUSE_IN_TYPING_MS);
    };
    const ifActive = ({ document }: { document: vscode.TextDocument }) => {
      if (document === vscode.window.activeTextEditor?.document) soon();
    };
    return [
      this.item,
      this.voices,
      this.server.onDidChangeState(now),
      vscode.window.onDidChangeActiveTextEditor(() => {
        this.item.hide();
        this.voices.hide();
        now();
      }),
      vscode.workspace.onDidChangeTextDocument(ifActive),
      // A change of language mode opens the text anew.
      vscode.workspace.onDidOpenTextDocument((document) => {
        ifActive({ document });
      }),
      // Diagnostics are set after every change of settings, even to what they were.
      vscode.languages.onDidChangeDiagnostics(soon),
    ];
  }

  private async update(): Promise<void> {
    const update = ++this.updates;
    const document = vscode.window.activeTextEditor?.document;
    const client = document && this.server.clientFor(document);
    void vscode.commands.executeCommand("setContext", "equa.isChecked", client !== undefined);
    const slow = setTimeout(() => {
      if (update === this.updates) this.show("$(sync~spin) equa", vscode.l10n.t("Checking…"), "equa.showLog");
    }, STALE_AFTER_MS);
    // The request fails for a text that was closed, which has no summary.
    const report = client && (await responsibilityOf(client, document).catch(() => undefined));
    clearTimeout(slow);
    if (update !== this.updates) return;

    showVoices(this.voices, report?.voices);
    if (this.server.failure) {
      this.show("$(error) equa", this.server.failure, "equa.restart");
    } else if (report?.unchecked) {
      this.show(`$(circle-slash) ${vscode.l10n.t("equa: not checked")}`, report.unchecked, "equa.showPassages");
    } else if (report?.summary && report.reading) {
      const scored = report.passages.filter((passage) => passage.blame);
      const isExtrapolated = scored.some((passage) => passage.extrapolated);
      const tooltip = describe(report.reading, scored.length, isExtrapolated);
      this.show(`equa: ${blameOnAttacker(report.summary.blame, isExtrapolated)}`, tooltip, "equa.showPassages");
    } else if (report) {
      this.show("equa", noViolence(), "equa.showPassages");
    } else {
      this.item.hide();
    }
  }

  private show(text: string, tooltip: string, command: string): void {
    Object.assign(this.item, { text, tooltip, command });
    this.item.show();
  }
}

export async function showPassages(server: Server, editor: vscode.TextEditor): Promise<void> {
  const client = server.clientFor(editor.document);
  if (!client) return;
  const { passages, unchecked } = await responsibilityOf(client, editor.document);
  if (passages.length === 0) return void vscode.window.showInformationMessage(asText(unchecked ?? noViolence()));
  const items = passages.map(({ text, range, blame, extrapolated }) => ({
    label: asText(text),
    detail: blame ? blameOnAttacker(blame, extrapolated) : undefined,
    range: client.protocol2CodeConverter.asRange(range),
  }));
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: meaning() });
  if (chosen) {
    editor.selection = new vscode.Selection(chosen.range.start, chosen.range.end);
    editor.revealRange(chosen.range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

/** The scale of the server's bars: empty at -1.5, full at 1.5. */
function blameOnAttacker({ murderer }: Blame, isExtrapolated: boolean): string {
  const full = Math.round(Math.min(Math.max((murderer + 1.5) / 3, 0), 1) * BAR_CELLS);
  const bar = "█".repeat(full).padEnd(BAR_CELLS, "░");
  return (isExtrapolated ? "≈ " : "") + vscode.l10n.t("blame on alleged attacker {0}", bar);
}

function describe({ advice, reason, range, answers }: Reading, sentences: number, isExtrapolated: boolean): string {
  const extrapolation = vscode.l10n.t(
    "≈ marks an extrapolation: the ratings behind the scores are by Italian readers, on Italian text.",
  );
  return [
    range ? vscode.l10n.t("Line {0}. {1}", range.start.line + 1, advice) : advice,
    ...(reason ? [reason] : []),
    "",
    vscode.l10n.t("Sentences about violence: {0}. On average:", sentences),
    ...answers,
    vscode.l10n.t("The bar is half full for an average report."),
    meaning(),
    ...(isExtrapolated ? [extrapolation] : []),
  ].join("\n");
}

function meaning(): string {
  return vscode.l10n.t("These scores predict how readers perceive the text. They say nothing of guilt.");
}

function noViolence(): string {
  return vscode.l10n.t("equa found no sentence about violence in this text.");
}
