// Runs `equa server`, and says why when it is not running.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import { Notice } from "./notice";
import { type Mistake, serverSettings, showMistakes, turnOffInOwnSettings } from "./settings";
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

  protected override fillInitializeParams(params: lsp.InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { equaMistakes: true };
  }
}

/** Why a program did not start, in place of the system's code for it. */
function causeOf(error: unknown, program: string): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case "ENOENT":
      return vscode.l10n.t("The program {0} was not found.", program);
    case "EACCES":
    case "EPERM":
      return vscode.l10n.t("You have no permission to run the program {0}.", program);
    default:
      return vscode.l10n.t("The program {0} cannot be started. It may be for another kind of computer.", program);
  }
}

export class Server {
  /** Why texts are not being checked, if they are not. */
  failure: string | undefined;
  private current: { client: lsp.LanguageClient; child: ChildProcess } | undefined;
  private readonly failureNotice = new Notice();
  private readonly mistakeNotice = new Notice();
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
    this.failureNotice.dispose();
    this.mistakeNotice.dispose();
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
      this.log.appendLine(String(error));
      this.fail(causeOf(error, program));
    }
  }

  private connect(child: ChildProcess, program: string): void {
    const client = new QuietClient("equa", () => Promise.resolve(child), {
      documentSelector: DOCUMENTS,
      initializationOptions: serverSettings,
      middleware: { workspace: { configuration: ({ items }) => items.map(serverSettings) }, executeCommand },
      outputChannel: this.log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue }),
        closed: () => ({ action: lsp.CloseAction.DoNotRestart }),
      },
    });
    this.current = { client, child };
    client.onNotification("equa/mistakes", ({ mistakes }: { mistakes: Mistake[] }) => {
      showMistakes(this.mistakeNotice, mistakes);
    });

    const started = Date.now();
    let lastWords = "";
    child.stderr?.setEncoding("utf8").on("data", (words: string) => (lastWords = (lastWords + words).slice(-500)));
    child.on("close", (status, signal) => {
      if (this.current?.child !== child) return;
      if (Date.now() - started > STEADY_AFTER_MS) return void this.restart();
      this.log.appendLine(`${program} ended with ${String(status ?? signal)}`);
      this.fail(lastWords.trim() || vscode.l10n.t("The program {0} stopped.", program));
    });
    client.start().then(
      () => {
        this.changed.fire();
      },
      () => child.kill(),
    );
  }

  private fail(cause: string): void {
    this.failure = vscode.l10n.t("equa is not checking your texts. {0}", cause);
    this.log.appendLine(this.failure);
    this.changed.fire();
    this.failureNotice.show(this.failure, [
      { title: vscode.l10n.t("Restart"), command: "equa.restart" },
      { title: vscode.l10n.t("Open Settings"), command: "workbench.action.openSettings", arguments: ["equa.server"] },
      { title: vscode.l10n.t("Show Log"), command: "equa.showLog" },
    ]);
  }
}

/** The client would only log a refusal, as of a read-only equa.toml. */
async function executeCommand(command: string, given: unknown[], next: lsp.ExecuteCommandSignature): Promise<void> {
  const rule = (given[0] as { amendment?: { turnOff?: string } } | undefined)?.amendment?.turnOff;
  try {
    if (!rule || !(await turnOffInOwnSettings(rule))) await next(command, given);
  } catch (error) {
    if (error instanceof vscode.CancellationError) return;
    void vscode.window.showErrorMessage(asText(error instanceof Error ? error.message : String(error)));
  }
}
