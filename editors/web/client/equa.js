/**
 * @import { Role, Span } from "./article.js"
 * @import { Source } from "./fields/editors.js"
 * @import { Field } from "./fields/field.js"
 * @import { Diagnostic } from "./findings.js"
 * @import { Words } from "./words.js"
 */

import { Article, TAGS } from "./article.js";
import { boxOf, Card } from "./card.js";
import { Dismissals } from "./dismissals.js";
import { windowOf } from "./dom.js";
import { fieldMaker } from "./fields/editors.js";
import { areSame, carriedOver, changesOf, findingsOf, placeholdersIn, safeFixes } from "./findings.js";
import { gestures } from "./gestures.js";
import { guard } from "./guard.js";
import { mend } from "./mend.js";
import { Notice } from "./notice.js";
import { Session } from "./session.js";
import { underline } from "./underlines.js";
import { WORDS } from "./words.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {import("./findings.js").Fix} Fix
 * @typedef {import("./scores.js").Scores} Scores
 * @typedef {import("./scores.js").Passage} Passage
 * @typedef {import("./scores.js").Voices} Voices
 *
 * @typedef {object} Options
 * @property {Partial<Record<Role, Source>>} fields Each a textarea, an input, a contenteditable element or an editor.
 * @property {string | URL} [url] The server's `/lsp`. By default, that of the server which gave this module.
 * @property {string} [token]
 * @property {"it" | "en"} [language] Of the messages. By default, the page's.
 * @property {object} [settings] An editor's settings, such as `{profile: "strict"}`.
 * @property {string | number} [article] The id under which dismissals are kept. By default, the page's address.
 * @property {(change: () => void) => void} [transact] Wraps each fix, for an editor that has a history and no adapter.
 */

/** The first key of a burst of typing is sent at once, and the rest this far apart. */
const GATHER_MS = 80;

/**
 * Starts checking an article's fields.
 *
 * @param {Options} options
 */
export function attach(options) {
  return new Checker(options);
}

/** Fires `change` whenever its findings or its status may have changed. */
export class Checker extends EventTarget {
  /** @type {Finding[]} In reading order, less the dismissed. */
  findings = [];
  /** @type {Finding[]} */
  dismissed = [];

  /** @type {Finding[]} */
  #all = [];
  /** @type {Map<Role, Field>} */
  #fields = new Map();
  #article;
  #session;
  #words;
  #card;
  #notice;
  #dismissals;
  #transact;
  #listenIn;
  #isAnnouncing = false;
  #gathering = 0;
  #readAt = -Infinity;
  #erase = () => {};
  #listening = new AbortController();

  /** @param {Options} options */
  constructor(options) {
    super();
    const { url = new URL("../lsp", import.meta.url), token } = options;
    const wanted = options.language ?? (document.documentElement.lang || navigator.language);
    const language = wanted.startsWith("it") ? "it" : "en";
    const makers = inReadingOrder(options.fields);
    const server = { url: new URL(url, location.href), token, settings: { language, ...options.settings } };
    this.#words = WORDS[language];
    this.#session = new Session(server, this.#words, () => this.refresh());
    for (const [role, make] of makers) this.#fields.set(role, make(this.#gather));
    this.#article = new Article(this.#fields);
    this.#session.update(this.#article.text);
    this.#dismissals = new Dismissals(options.article);
    this.#transact = options.transact ?? ((change) => change());
    this.#notice = new Notice(language);
    this.#card = new Card(language, {
      apply: (fix) => this.apply(fix),
      dismiss: (finding) => {
        this.#leave(finding);
        this.dismiss(finding);
      },
      explain: async (rule) => (await this.#session.ask("equa/explain", { rule })).markdown,
    });
    const leave = (/** @type {Finding} */ finding) => this.#leave(finding);
    this.#listenIn = gestures(this, this.#card, [...this.#fields.values()], leave, this.#listening.signal);
    this.#listenIn(window);
  }

  /** `checked` means the whole text, as it is at this moment. */
  get status() {
    const { status } = this.#session;
    const isBehind = () => this.#gathering || [...this.#fields.values()].some((field) => field.isStale?.());
    return status === "checked" && isBehind() ? "checking" : status;
  }

  /** Why the text is not checked, such as a refused token, or what the server last complained of. */
  get problem() {
    return this.#session.problem;
  }

  /** Grows with each change of the text. */
  get version() {
    return this.#session.version;
  }

  /**
   * The errors in the text as it is now, such as a placeholder left by a fix: ask before publishing.
   * It rejects if the text cannot be checked, and never answers from an older text.
   *
   * @returns {Promise<Finding[]>}
   */
  async errors() {
    for (this.refresh(); !this.#session.isFinal; this.refresh()) await this.#session.finish();
    if (this.#session.status === "failed") throw new Error(`equa: ${this.problem}`);
    return this.knownErrors();
  }

  /** The errors that need no waiting for: those that the server has told of in this text, or else its placeholders. */
  knownErrors() {
    const errors = this.#session.diagnostics ? this.findings.filter(({ severity }) => severity === "error") : [];
    return errors.length ? errors : this.#findingsOf(this.#placeholders());
  }

  /**
   * Holds a form back while the article has an error. A button with `formnovalidate` passes.
   *
   * @param {HTMLFormElement} form
   * @param {(submitter: HTMLElement | null) => boolean} [applies] Whether a button publishes.
   */
  guard(form, applies = (submitter) => !submitter?.hasAttribute("formnovalidate")) {
    guard(form, { checker: this, applies, tell: (message) => this.#tell(message) }, this.#listening.signal);
  }

  /**
   * How readers are predicted to share out responsibility, by sentence and on average; and who is named and quoted.
   *
   * @returns {Promise<{summary: Scores | null, passages: Passage[], voices?: Voices}>}
   */
  async responsibility() {
    const passageOf = (/** @type {Passage & Scores & {range: Span}} */ { range, blame, cause, focus, ...rest }) => ({
      ...rest,
      field: this.#article.place(range)?.role,
      scores: blame && { blame, cause, focus },
    });
    for (;;) {
      if (this.status !== "checked") await this.errors();
      const { version } = this;
      const { summary, passages, voices } = await this.#session.ask("equa/responsibility");
      if (version === this.version && this.status === "checked") {
        return { summary, passages: passages.map(passageOf), ...(voices && { voices }) };
      }
    }
  }

  /**
   * @param {Fix} fix
   * @returns {boolean} False, with nothing changed and the reason shown, if the fix cannot be made as intended.
   */
  apply(fix) {
    this.refresh();
    if (fix.version === this.version) return this.#mend([fix]);
    this.#tell("stale");
    return false;
  }

  /** Applies every fix that needs no reading, and tells whether it made any. */
  applySafeFixes() {
    this.refresh();
    return this.#mend(safeFixes(this.findings));
  }

  /**
   * Scrolls to a finding and opens its card, with the focus in it.
   *
   * @param {Finding} wanted
   */
  reveal(wanted) {
    this.refresh();
    const finding = [...this.#all, ...this.knownErrors()].find((other) => areSame(other, wanted));
    if (!finding) return;
    const { field, block, from, to } = finding.place;
    field.select(block, from, to);
    if (finding.element?.isContentEditable) {
      finding.range?.startContainer.parentElement?.scrollIntoView({ block: "nearest" });
    }
    const { top = 0, bottom = 0 } = boxOf(finding) ?? {};
    if (top < 0 || bottom > innerHeight * 0.75) scrollBy({ top: top - innerHeight / 3, behavior: "instant" });
    this.#card.open(finding);
    this.#card.moveFocus(1);
  }

  /** @param {Finding} finding Not an error: those cannot be dismissed. */
  dismiss(finding) {
    const current = this.findings.find((other) => areSame(other, finding));
    if (current) this.#dismissals.add(current, this.#all);
    this.#show(this.#all);
  }

  restoreDismissed() {
    this.#dismissals.clear();
    this.refresh();
  }

  /** Reads the fields again now, without waiting to notice a change. */
  refresh() {
    if (this.#listening.signal.aborted) return;
    for (const field of this.#fields.values()) field.isStale?.();
    clearTimeout(this.#gathering);
    this.#gathering = 0;
    const [version, old] = [this.version, this.#article];
    this.#article = new Article(this.#fields);
    this.#dismissals.follow(this.#article);
    this.#session.update(this.#article.text);
    if (version !== this.version) {
      this.#readAt = performance.now();
      this.#card.close();
    }
    const { diagnostics, status } = this.#session;
    const meanwhile = () => (status === "checking" ? carriedOver(this.#all, old, this.#article) : this.#placeholders());
    this.#show(this.#findingsOf(diagnostics ?? meanwhile()));
  }

  detach() {
    clearTimeout(this.#gathering);
    this.#listening.abort();
    this.#session.end();
    this.#card.close();
    this.#notice.close();
    this.#erase();
    for (const field of this.#fields.values()) field.detach();
  }

  #gather = () => {
    this.#gathering ||= setTimeout(() => this.refresh(), this.#readAt + GATHER_MS - performance.now());
  };

  #placeholders() {
    return placeholdersIn(this.#article, this.#words.placeholder);
  }

  /** @param {Diagnostic[]} diagnostics */
  #findingsOf(diagnostics) {
    return diagnostics.flatMap((diagnostic) => findingsOf(diagnostic, this.#article, this.version));
  }

  /** @param {Finding[]} all */
  #show(all) {
    this.#all = all;
    const dismissed = this.#dismissals.among(all, this.#article, this.#session.isFinal);
    this.findings = all.filter((finding) => !dismissed.has(finding));
    this.dismissed = [...dismissed];
    this.#erase();
    this.#erase = underline(this.findings);
    for (const { element } of this.findings) if (element) this.#listenIn(windowOf(element));
    if (this.#card.finding) this.#card.follow([...this.findings, ...this.knownErrors()]);
    // A listener may ask something that reads the fields again.
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    this.dispatchEvent(new Event("change"));
    this.#isAnnouncing = false;
  }

  /** @param {Fix[]} fixes In reading order, and for the text as it is. */
  #mend(fixes) {
    const planned = fixes.flatMap((fix) => changesOf(fix.edits, this.#article) ?? []);
    const blocks = this.#article.blocks;
    let isMended = false;
    this.#tell();
    this.#transact(() => {
      for (const [role, field] of this.#fields) {
        const changes = planned.flatMap((one) => (one.role === role ? one.changes : []));
        const refused = (/** @type {keyof Words} */ why) => this.#tell(why);
        if (changes.length && mend(field, TAGS[role], blocks.get(role) ?? [], changes, refused)) isMended = true;
      }
    });
    this.refresh();
    return isMended;
  }

  /**
   * Closes the card and goes back to the text. Only an error stays selected, to be typed over.
   *
   * @param {Finding} finding
   */
  #leave({ severity, element, place: { field, block, from, to } }) {
    this.#card.close();
    if (element) field.select(block, severity === "error" ? from : to, to);
    else if (this.#card.opener instanceof HTMLElement) this.#card.opener.focus();
  }

  /** @param {keyof Words} [message] None takes the last one away. */
  #tell(message) {
    if (message) this.#notice.show(this.#words[message]);
    else this.#notice.close();
  }
}

/** @param {Options["fields"]} fields */
function inReadingOrder(fields) {
  const roles = /** @type {Role[]} */ (Object.keys(TAGS));
  const makers = new Map(Object.entries(fields).map(([role, source]) => [role, fieldMaker(source)]));
  for (const [role, make] of makers) {
    if (!Object.hasOwn(TAGS, role)) throw new TypeError(`equa: a field is one of ${roles.join(", ")}, not ${role}`);
    if (!make) throw new TypeError(`equa: the field ${role} is neither an element nor a known editor`);
  }
  return roles.flatMap((role) => {
    const make = makers.get(role);
    return make ? [/** @type {const} */ ([role, make])] : [];
  });
}
