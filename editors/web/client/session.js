/**
 * @import { Loss } from "./connection.js"
 * @import { Diagnostic } from "./findings.js"
 * @import { Words } from "./words.js"
 *
 * @typedef {"connecting" | "checking" | "checked" | "failed" | "offline" | "refused"} Status
 */

import { Connection } from "./connection.js";

const textDocument = { uri: "untitled:article.html" };
/** @type {Record<number, {status: Status, cause: keyof Words}>} By HTTP status. */
const REFUSALS = {
  401: { status: "refused", cause: "wrongToken" },
  403: { status: "refused", cause: "wrongSite" },
  503: { status: "offline", cause: "full" },
};

/** One text on the server, and what is known of its newest version. */
export class Session {
  text = "";
  version = 0;
  /** @type {Diagnostic[] | undefined} Those of this version, once any have come. */
  diagnostics;
  /** Whether they cover the whole text: a long check also publishes what it has so far. */
  isFinal = false;
  /** @type {Status} While there is no connection. */
  #absence = "connecting";
  #complaint = "";
  /** @type {Promise<void> | undefined} */
  #finishing;
  #connection;
  #words;
  #changed;

  /**
   * @param {ConstructorParameters<typeof Connection>[0]} server
   * @param {Words} words
   * @param {() => void} changed Told of all news from the server.
   */
  constructor(server, words, changed) {
    this.#words = words;
    this.#changed = changed;
    this.#connection = new Connection(server, {
      opened: () => this.#open(),
      quiet: () => this.#connection.request("equa/status", { textDocument }).catch(() => {}),
      closed: (loss) => this.#lose(loss),
      notified: (method, params) => this.#hear(method, params),
    });
  }

  /** @returns {Status} */
  get status() {
    if (!this.#connection.isOpen) return this.#absence;
    if (this.#failure) return "failed";
    return this.isFinal ? "checked" : "checking";
  }

  get problem() {
    return this.#failure?.message ?? this.#complaint;
  }

  /** @param {string} text */
  update(text) {
    if (text === this.text) return;
    Object.assign(this, { text, version: this.version + 1, diagnostics: undefined, isFinal: false });
    if (!this.#connection.isOpen) return;
    const changed = { ...textDocument, version: this.version };
    this.#connection.notify("textDocument/didChange", { textDocument: changed, contentChanges: [{ text }] });
  }

  /**
   * @param {string} method
   * @param {object} [params]
   */
  async ask(method, params = { textDocument }) {
    if (!(await this.#connection.open())) throw new Error("equa: the server cannot be reached");
    return this.#connection.request(method, params);
  }

  /** Waits for the end of the check. There is one such request at most, since the server takes few at once. */
  finish() {
    const pull = async () => {
      while (!this.isFinal) {
        const { version } = this;
        const { items } = await this.ask("textDocument/diagnostic");
        if (version === this.version) Object.assign(this, { diagnostics: items, isFinal: true });
      }
    };
    return (this.#finishing ??= pull()
      .finally(() => (this.#finishing = undefined))
      .then(this.#changed));
  }

  end() {
    this.#changed = () => {};
    this.#connection.end();
  }

  get #failure() {
    return this.diagnostics?.find((diagnostic) => !diagnostic.code);
  }

  #open() {
    const opened = { ...textDocument, languageId: "html", version: this.version, text: this.text };
    this.#connection.notify("textDocument/didOpen", { textDocument: opened });
    this.#absence = "offline";
    this.#complaint = "";
    this.isFinal = false;
    this.#changed();
  }

  /** @param {Loss} loss */
  #lose({ reason, refusal = 0 }) {
    const { status = "offline", cause } = REFUSALS[refusal] ?? {};
    this.#absence = status;
    this.#complaint = reason || (cause ? this.#words[cause] : "");
    this.#changed();
  }

  /**
   * @param {string} method
   * @param {any} params
   */
  #hear(method, params) {
    if (method === "window/showMessage") {
      this.#complaint = params.message;
      this.#changed();
    } else if (method === "textDocument/publishDiagnostics" && params.version === this.version) {
      if (this.isFinal && JSON.stringify(params.diagnostics) === JSON.stringify(this.diagnostics)) return;
      Object.assign(this, { diagnostics: params.diagnostics, isFinal: false });
      this.#changed();
      // If it fails, the connection is lost, and the status says so.
      this.finish().catch(() => {});
    }
  }
}
