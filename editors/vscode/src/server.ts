// Runs `equa server`, and says why when it is not running.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import { asText } from "./text";

// Schemes are named, or else the copies that Git shows in a diff would be checked too.
const DOCUMENTS = ["file", "untitled"].flatMap((scheme) =>
  ["markdown", "mdx", "html", "plaintext"].map((language) => ({ scheme, language })),
);
/** A server that stops sooner than this would only stop again, so it is not started anew. */
const STEADY_AFTER_MS = 60_000;

/** Logs the library's errors in place of showing them: one fault would raise three, and none names its cause. */
class QuietClient extends lsp.LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

/** The section `equa`, less the keys that are the extension's own. */
function serverSettings(): object {
  return { ...vscode.workspace.getConfiguration().get<object>("equa"), server: undefined };
}

export class Server {
  /** Why texts are not being checked, if they are not. */
  failure: string | undefined;
  private current: { client: lsp.LanguageClient; child: ChildProcess } | undefined;
  private restarting = Promise.resolve();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.changed.event;

  constructor(
    private readonly bundledFolder: string,
    private readonly log: vscode.OutputChannel,
  ) {}

  /** The client, if it is running and has this document. */
  clientFor(document: vscode.TextDocument): lsp.LanguageClient | undefined {
    const client = this.current?.client;
    return client?.isRunning() && vscode.languages.match(DOCUMENTS, document) > 0 ? client : undefined;
  }

  restart(): Promise<void> {
    this.restarting = this.restarting.then(() => this.stop()).then(() => this.start());
    return this.restarting;
  }

  async reconfigure(): Promise<void> {
    const client = this.current?.client;
    if (client?.isRunning())
      await client.sendNotification(lsp.DidChangeConfigurationNotification.type, { settings: null });
  }

  async stop(): Promise<void> {
    const stopping = this.current;
    this.current = undefined;
    // The client logs its own failure to stop, and the process is ended either way.
    await stopping?.client.dispose().catch(() => undefined);
    stopping?.child.kill();
  }

  private async start(): Promise<void> {
    const settings = vscode.workspace.getConfiguration("equa");
    const bundled = join(this.bundledFolder, process.platform === "win32" ? "equa.exe" : "equa");
    const program = settings.get<string>("server.path") || bundled;
    const options = settings.get<string[]>("server.arguments", []);
    this.failure = undefined;
    this.log.appendLine([program, "server", ...options].join(" "));
    try {
      // Never in the workspace, where Windows would look first for a program that is given by name.
      const child = spawn(program, ["server", ...options], { cwd: this.bundledFolder, windowsHide: true });
      await once(child, "spawn");
      this.connect(child, program);
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? String(error);
      void this.fail(vscode.l10n.t("The program {0} cannot be started ({1}).", program, cause));
    }
  }

  private connect(child: ChildProcess, program: string): void {
    const client = new QuietClient("equa", () => Promise.resolve(child), {
      documentSelector: DOCUMENTS,
      initializationOptions: serverSettings,
      middleware: { workspace: { configuration: ({ items }) => items.map(serverSettings) } },
      outputChannel: this.log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue }),
        closed: () => ({ action: lsp.CloseAction.DoNotRestart }),
      },
    });
    this.current = { client, child };

    const started = Date.now();
    let lastWords = "";
    child.stderr?.setEncoding("utf8").on("data", (words: string) => (lastWords = (lastWords + words).slice(-500)));
    child.on("close", (status, signal) => {
      if (this.current?.child !== child) return;
      if (Date.now() - started > STEADY_AFTER_MS) return void this.restart();
      const stopped = vscode.l10n.t("The program {0} stopped ({1}).", program, String(status ?? signal));
      void this.fail(lastWords.trim() || stopped);
    });
    client.start().then(
      () => {
        this.changed.fire();
      },
      () => child.kill(),
    );
  }

  private async fail(cause: string): Promise<void> {
    this.failure = vscode.l10n.t("equa is not checking your texts. {0}", cause);
    this.log.appendLine(this.failure);
    this.changed.fire();
    const choice = await vscode.window.showErrorMessage(
      asText(this.failure),
      { title: vscode.l10n.t("Restart"), command: "equa.restart" },
      { title: vscode.l10n.t("Open Settings"), command: "workbench.action.openSettings", argument: "equa.server" },
      { title: vscode.l10n.t("Show Log"), command: "equa.showLog" },
    );
    if (choice) await vscode.commands.executeCommand(choice.command, choice.argument);
  }
}
