// Whom readers are predicted to blame: for the article in the status bar, and for each sentence in a list.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient/node";
import type { Server } from "./server";
import { asText } from "./text";

type Attribute = "murderer" | "victim" | "human" | "object" | "concept" | "none";
type Answers = Partial<Record<Attribute, number>>;
type Scores = Record<"blame" | "cause" | "focus", Answers>;

interface Responsibility {
  summary: Scores | null;
  passages: { range: lsp.Range; text: string; extrapolated: boolean; blame: Answers | null }[];
}

const PAUSE_IN_TYPING_MS = 300;
const BAR_CELLS = 10;

export function responsibilityOf(client: lsp.LanguageClient, document: vscode.TextDocument): Promise<Responsibility> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  return client.sendRequest("equa/responsibility", { textDocument });
}

export class Summary {
  private readonly item = vscode.window.createStatusBarItem("summary", vscode.StatusBarAlignment.Right);
  private timer: NodeJS.Timeout | undefined;
  private updates = 0;

  constructor(private readonly server: Server) {
    this.item.name = "equa";
  }

  register(): { dispose(): unknown }[] {
    const now = () => void this.update();
    const soon = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(now, PAUSE_IN_TYPING_MS);
    };
    return [
      this.item,
      this.server.onDidChangeState(now),
      vscode.window.onDidChangeActiveTextEditor(() => {
        this.item.hide();
        now();
      }),
      // Diagnostics are set after every check, even to what they were.
      vscode.languages.onDidChangeDiagnostics(soon),
    ];
  }

  private async update(): Promise<void> {
    const update = ++this.updates;
    const document = vscode.window.activeTextEditor?.document;
    const client = document && this.server.clientFor(document);
    void vscode.commands.executeCommand("setContext", "equa.isChecked", client !== undefined);
    // The request fails for a text that was closed or could not be checked, which has no summary.
    const report = client && (await responsibilityOf(client, document).catch(() => undefined));
    if (update !== this.updates) return;

    if (this.server.failure) {
      this.show("$(error) equa", this.server.failure, "equa.restart");
    } else if (report?.summary) {
      const scored = report.passages.filter((passage) => passage.blame);
      const isExtrapolated = scored.some((passage) => passage.extrapolated);
      const tooltip = describe(report.summary, scored.length, isExtrapolated);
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
  const { passages } = await responsibilityOf(client, editor.document);
  if (passages.length === 0) return void vscode.window.showInformationMessage(noViolence());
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
function blameOnAttacker({ murderer = 0 }: Answers, isExtrapolated: boolean): string {
  const full = Math.round(Math.min(Math.max((murderer + 1.5) / 3, 0), 1) * BAR_CELLS);
  const bar = "█".repeat(full).padEnd(BAR_CELLS, "░");
  return (isExtrapolated ? "≈ " : "") + vscode.l10n.t("blame on alleged attacker {0}", bar);
}

function describe({ blame, cause, focus }: Scores, sentences: number, isExtrapolated: boolean): string {
  const extrapolation = vscode.l10n.t(
    "≈ marks an extrapolation: the ratings behind the scores are by Italian readers, on Italian text.",
  );
  return [
    vscode.l10n.t("Sentences about violence: {0}. On average:", sentences),
    `${vscode.l10n.t("Whom readers will blame")}: ${mostSalient(blame)}`,
    `${vscode.l10n.t("What they will see as the cause")}: ${mostSalient(cause)}`,
    `${vscode.l10n.t("Where their attention will go")}: ${mostSalient(focus)}`,
    meaning(),
    ...(isExtrapolated ? [extrapolation] : []),
  ].join("\n");
}

function mostSalient(answers: Answers): string {
  const names: Record<Attribute, string> = {
    murderer: vscode.l10n.t("alleged attacker"),
    victim: vscode.l10n.t("victim"),
    human: vscode.l10n.t("a person"),
    object: vscode.l10n.t("an object"),
    concept: vscode.l10n.t("an emotion or idea"),
    none: vscode.l10n.t("nobody"),
  };
  const [highest] = Object.entries(answers).reduce((best, next) => (next[1] > best[1] ? next : best));
  return names[highest as Attribute];
}

function meaning(): string {
  return vscode.l10n.t("These scores predict how readers perceive the text. They say nothing of guilt.");
}

function noViolence(): string {
  return vscode.l10n.t("equa found no sentence about violence in this text.");
}
