// Shows all the safe fixes as a diff, and applies them on the writer's word.
//
// VS Code's own refactoring preview ticks edits one by one, and half a fix is ungrammatical.
import { posix } from "node:path";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import { Notice } from "./notice";
import { responsibilityOf } from "./responsibility";
import type { Server } from "./server";
import { asText } from "./text";

const SCHEME = "equa-preview";

interface Proposal {
  document: vscode.TextDocument;
  version: number;
  edit: vscode.WorkspaceEdit;
  fixedText: string;
}

export class FixPreview {
  private proposal: Proposal | undefined;
  private shown = 0;
  private readonly question = new Notice();

  constructor(private readonly server: Server) {}

  register(): { dispose(): unknown }[] {
    const provideTextDocumentContent = () => this.proposal?.fixedText ?? "";
    return [
      this.question,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        if (closed.some(isPreview)) this.question.dispose();
      }),
    ];
  }

  async show(document: vscode.TextDocument): Promise<void> {
    const client = this.server.clientFor(document);
    if (!client) return;
    const version = document.version;
    // This is answered once the whole text is checked, and only then is a fix safe.
    const { unchecked } = await responsibilityOf(client, document);
    if (unchecked) return void vscode.window.showInformationMessage(asText(unchecked));
    const edit = await safeFixes(client, document);
    if (document.version !== version) return this.show(document);
    if (!edit) return this.tellWhatIsLeft(document, vscode.l10n.t("equa has no safe fix for this text."));

    await this.close();
    const name = posix.basename(document.uri.path);
    // VS Code keeps the content of a URI that it has seen, so each preview gets its own.
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${name}`, query: String(++this.shown) });
    const proposal = { document, version, edit, fixedText: edited(document, edit.get(document.uri)) };
    this.proposal = proposal;
    const title = vscode.l10n.t("{0}: equa's safe fixes", name);
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, title, { preview: false });
    if (this.proposal !== proposal) return;
    const apply = { title: vscode.l10n.t("Apply"), command: "equa.applyPreview" };
    this.question.show(vscode.l10n.t("Apply these fixes to {0}?", name), [apply], () => void this.close());
  }

  async apply(): Promise<void> {
    if (!this.proposal) return;
    const { document, version, edit } = this.proposal;
    const isApplied = !document.isClosed && document.version === version && (await vscode.workspace.applyEdit(edit));
    if (!isApplied) {
      void vscode.window.showWarningMessage(
        vscode.l10n.t("Nothing was applied: the text has changed since the preview."),
      );
    }
    await this.close();
    if (isApplied) await this.tellWhatIsLeft(document, vscode.l10n.t("The safe fixes are applied."));
  }

  private async tellWhatIsLeft(document: vscode.TextDocument, outcome: string): Promise<void> {
    const client = this.server.clientFor(document);
    if (!client) return;
    await responsibilityOf(client, document);
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const report = await client.sendRequest(lsp.DocumentDiagnosticRequest.type, { textDocument });
    const found = report.kind === "full" ? report.items : [];
    const left = found.filter(({ severity }) => severity !== lsp.DiagnosticSeverity.Hint).length;
    const choices =
      left === 0
        ? vscode.l10n.t("No finding needs your choice.")
        : vscode.l10n.t("Findings that need your choice: {0}. F8 goes to the next.", left);
    void vscode.window.showInformationMessage(`${outcome} ${choices}`);
  }

  private async close(): Promise<void> {
    this.proposal = undefined;
    this.question.dispose();
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(isPreview));
  }
}

function isPreview({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputTextDiff && input.modified.scheme === SCHEME;
}

async function safeFixes(client: lsp.LanguageClient, document: vscode.TextDocument) {
  const actions = await client.sendRequest(lsp.CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: lsp.Range.create(0, 0, 0, 0),
    context: { diagnostics: [], only: ["source.fixAll.equa"] },
  });
  const action = actions?.find((offered) => lsp.CodeAction.is(offered));
  return client.protocol2CodeConverter.asWorkspaceEdit(action?.edit);
}

function edited(document: vscode.TextDocument, edits: vscode.TextEdit[]): string {
  const text = document.getText();
  let [result, done] = ["", 0];
  for (const { range, newText } of edits.toSorted((a, b) => a.range.start.compareTo(b.range.start))) {
    result += text.slice(done, document.offsetAt(range.start)) + newText;
    done = document.offsetAt(range.end);
  }
  return result + text.slice(done);
}
