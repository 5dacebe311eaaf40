/** @import { Field, Role, Span, TextEdit } from "./article.js" */
/** @import { Diagnostic } from "./findings.js" */

import { Article, TAGS } from "./article.js";
import { boxOf, Card } from "./card.js";
import { Connection } from "./connection.js";
import { Dismissals } from "./dismissals.js";
import { Editable } from "./editable.js";
import { findingsOf, safeEdits } from "./findings.js";
import { listen } from "./gestures.js";
import { Textbox } from "./textbox.js";
import { type } from "./typing.js";
import { underline } from "./underlines.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {import("./findings.js").Fix} Fix
 *
 * @typedef {object} Options
 * @property {Partial<Record<Role, HTMLElement>>} fields Each a textarea, an input or a contenteditable element.
 * @property {string | URL} [url] The server's `/lsp`. By default, that of the server which gave this module.
 * @property {string} [token]
 * @property {"it" | "en"} [language] Of the messages. By default, the page's.
 * @property {object} [settings] An editor's settings, such as `{profile: "strict"}`.
 * @property {string} [article] The id under which dismissals are kept. By default, the page's address.
 * @property {(change: () => void) => void} [transact] Wraps each fix, for an editor with its own undo history.
 *
 * @typedef {Record<"blame" | "cause" | "focus", Record<string, number>>} Scores
 *
 * @typedef {object} Passage A sentence about violence.
 * @property {Role} field
 * @property {string} text
 * @property {boolean} extrapolated Whether it is English, while the scores were learnt on Italian.
 * @property {string | null} frame
 * @property {string | null} construction
 * @property {string | null} intent
 * @property {Scores | null} scores
 */

const textDocument = { uri: "untitled:article.html" };
/** How long a burst of typing is gathered before it is sent. */
const GATHER_MS = 80;

/**
 * Starts checking an article's fields.
 *
 * @param {Options} options
 */
export function attach(options) {
  return new Checker(options);
}

/** Fires `change` whenever its findings or its status do. */
export class Checker extends EventTarget {
  /** @type {Finding[]} In reading order, less the dismissed. */
  findings = [];
  /** @type {Finding[]} */
  dismissed = [];
  /** @type {"connecting" | "checking" | "checked" | "failed" | "offline"} */
  status = "connecting";
  /** What the server last complained of, such as a text over its limit or a mistake in the settings. */
  problem = "";

  /** @type {Map<Role, Field>} */
  #fields = new Map();
  #article;
  #version = 0;
  /** @type {Diagnostic[] | undefined} Those of this version, once they have come. */
  #diagnostics;
  #connection;
  #card;
  #dismissals;
  #transact;
  #gathering = 0;
  #erase = () => {};
  #listening = new AbortController();

  /** @param {Options} options */
  constructor(options) {
    super();
    const { url = new URL("../lsp", import.meta.url), token, article = location.pathname + location.search } = options;
    const language = (options.language ?? (document.documentElement.lang || navigator.language)).startsWith("it")
      ? "it"
      : "en";
    const elements = inReadingOrder(options.fields);
    this.#connection = new Connection(
      { url: new URL(url, location.href), token, settings: { language, ...options.settings } },
      {
        opened: () => this.#open(),
        closed: (reason) => this.#announce("offline", reason || this.problem),
        notified: (method, params) => this.#hear(method, params),
      },
    );
    for (const [role, element] of elements) {
      const changed = () => this.#gather();
      this.#fields.set(role, isTextbox(element) ? new Textbox(element, changed) : new Editable(element, changed));
    }
    this.#article = new Article(this.#fields);
    this.#dismissals = new Dismissals(article);
    this.#transact = options.transact ?? ((change) => change());
    this.#card = new Card(language, {
      apply: (fix) => this.apply(fix),
      dismiss: (finding) => {
        this.#select(finding);
        this.dismiss(finding);
      },
      explain: async (rule) => (await this.#connection.request("equa/explain", { rule })).markdown,
    });
    listen(this, this.#card, [...this.#fields.values()], this.#listening.signal);
  }

  /**
   * The errors in the text as it is now, such as a placeholder left by a fix: ask before publishing.
   * It rejects if the text cannot be checked, and never answers from an older text.
   *
   * @returns {Promise<Finding[]>}
   */
  async errors() {
    this.#diagnostics = (await this.#askAboutText("textDocument/diagnostic")).items;
    this.#draw();
    if (this.status === "failed") throw new Error(`equa: ${this.problem}`);
    return this.findings.filter((finding) => finding.severity === "error");
  }

  /**
   * How readers are predicted to share out responsibility, by sentence and on average.
   *
   * @returns {Promise<{summary: Scores | null, passages: Passage[]}>}
   */
  async responsibility() {
    const { summary, passages } = await this.#askAboutText("equa/responsibility");
    const passageOf = (/** @type {Passage & Scores & {range: Span}} */ { range, blame, cause, focus, ...rest }) => ({
      ...rest,
      field: this.#article.roleAt(range),
      scores: blame && { blame, cause, focus },
    });
    return { summary, passages: passages.map(passageOf) };
  }

  /**
   * @param {Fix} fix
   * @returns {boolean} False, with nothing changed, if the text is no longer the one that the fix was made for.
   */
  apply(fix) {
    return fix.version === this.#version && this.#edit(fix.edits);
  }

  /** Applies every fix that needs no reading, and tells whether there was any. */
  applySafeFixes() {
    return this.#edit(safeEdits(this.findings));
  }

  /**
   * Scrolls to a finding and opens its card, with the focus in it.
   *
   * @param {Finding} finding
   */
  reveal(finding) {
    this.#select(finding);
    if (finding.element.isContentEditable)
      finding.range.startContainer.parentElement?.scrollIntoView({ block: "nearest" });
    const { top, bottom } = boxOf(finding);
    if (top < 0 || bottom > innerHeight * 0.75) scrollBy({ top: top - innerHeight / 3, behavior: "instant" });
    this.#card.open(finding);
    this.#card.moveFocus(1);
  }

  /** @param {Finding} finding Not an error: those cannot be dismissed. */
  dismiss(finding) {
    this.#dismissals.add(finding);
    this.#show([...this.findings, ...this.dismissed]);
  }

  restoreDismissed() {
    this.#dismissals.clear();
    this.refresh();
  }

  /** Reads the fields again. Call it after setting a textarea's value from code, which fires no event. */
  refresh() {
    if (this.#sync()) this.#draw();
  }

  detach() {
    clearTimeout(this.#gathering);
    this.#listening.abort();
    this.#connection.end();
    this.#card.close();
    this.#erase();
    for (const field of this.#fields.values()) field.detach();
  }

  #gather() {
    this.#gathering ||= setTimeout(() => this.refresh(), GATHER_MS);
  }

  /** Sends the text if it has changed, and tells whether it is as it was. */
  #sync() {
    clearTimeout(this.#gathering);
    this.#gathering = 0;
    const before = this.#article.text;
    const { text } = (this.#article = new Article(this.#fields));
    if (text === before) return true;

    this.#version++;
    this.#diagnostics = undefined;
    this.#card.close();
    // The underlines stay until the new ones come, but their fixes were made for another text.
    for (const finding of this.findings) finding.fixes = [];
    if (this.#connection.isOpen) {
      const changed = { ...textDocument, version: this.#version };
      this.#connection.notify("textDocument/didChange", { textDocument: changed, contentChanges: [{ text }] });
    }
    this.#announce(this.#connection.isOpen ? "checking" : this.status);
    return false;
  }

  #open() {
    const opened = { ...textDocument, languageId: "html", version: this.#version, text: this.#article.text };
    this.#connection.notify("textDocument/didOpen", { textDocument: opened });
    this.#announce("checking", "");
  }

  /**
   * @param {string} method
   * @param {any} params
   */
  #hear(method, params) {
    if (method === "window/showMessage") this.#announce(this.status, params.message);
    if (method === "textDocument/publishDiagnostics" && params.version === this.#version && this.#sync()) {
      this.#diagnostics = params.diagnostics;
      this.#draw();
    }
  }

  /** @param {string} method */
  async #askAboutText(method) {
    if (!(await this.#connection.open())) throw new Error("equa: the server cannot be reached");
    for (;;) {
      this.#sync();
      const version = this.#version;
      const answer = await this.#connection.request(method, { textDocument });
      if (this.#sync() && version === this.#version) return answer;
    }
  }

  #draw() {
    if (!this.#diagnostics) return;
    const failure = this.#diagnostics.find((diagnostic) => !diagnostic.code);
    if (failure || this.status === "failed") this.problem = failure?.message ?? "";
    if (this.#connection.isOpen) this.status = failure ? "failed" : "checked";
    this.#show(this.#diagnostics.flatMap((diagnostic) => findingsOf(diagnostic, this.#article, this.#version)));
  }

  /** @param {Finding[]} all */
  #show(all) {
    this.findings = all.filter((finding) => !this.#dismissals.has(finding));
    this.dismissed = all.filter((finding) => this.#dismissals.has(finding));
    this.#erase();
    this.#erase = underline(this.findings);
    this.#card.follow(this.findings);
    this.#announce(this.status);
  }

  /** @param {Checker["status"]} status */
  #announce(status, problem = this.problem) {
    Object.assign(this, { status, problem });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {TextEdit[]} edits */
  #edit(edits) {
    const replacements = this.#sync() ? this.#article.replacements(edits) : undefined;
    if (!replacements?.length) return false;
    this.#transact(() => type(replacements));
    return !this.#sync();
  }

  /** @param {Finding} finding */
  #select(finding) {
    this.#fields.get(finding.field)?.select(finding.range);
  }
}

/** @param {Options["fields"]} fields */
function inReadingOrder(fields) {
  const roles = /** @type {Role[]} */ (Object.keys(TAGS));
  for (const [role, element] of Object.entries(fields)) {
    if (!Object.hasOwn(TAGS, role)) throw new TypeError(`equa: a field is one of ${roles.join(", ")}, not ${role}`);
    if (element?.nodeType !== Node.ELEMENT_NODE) throw new TypeError(`equa: the field ${role} is not an element`);
  }
  return roles.flatMap((role) => (fields[role] ? [/** @type {const} */ ([role, fields[role]])] : []));
}

/**
 * @param {HTMLElement} element
 * @returns {element is HTMLTextAreaElement | HTMLInputElement}
 */
function isTextbox(element) {
  return element.matches("textarea, input");
}
