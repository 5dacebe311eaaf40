/** @import { Finding, Fix } from "./findings.js" */

import { CARD_CSS } from "./card-styles.js";
import { adoptStyles, h, layerOf, signed, windowOf } from "./dom.js";
import { areSame } from "./findings.js";
import { paragraphsOf } from "./markdown.js";
import { WORDS } from "./words.js";

const GAP = 8;

/**
 * @typedef {object} CardActions
 * @property {(fix: Fix) => void} apply
 * @property {(finding: Finding) => void} dismiss
 * @property {(rule: string) => Promise<string>} explain
 */

/** The dialog beside a finding: its message, its fixes and its rule's explanation. */
export class Card {
  host = h("div", { className: "equa-card" });
  #dialog = h("div", { popover: "manual", role: "dialog", tabIndex: -1 });
  #language;
  #actions;
  /** @type {Finding | undefined} */
  finding;
  /** @type {Element | null} What the card stands by when its words are not on screen. */
  opener = null;

  /**
   * @param {keyof typeof WORDS} language
   * @param {CardActions} actions
   */
  constructor(language, actions) {
    this.#language = this.#dialog.lang = language;
    this.#actions = actions;
    const root = this.host.attachShadow({ mode: "open" });
    adoptStyles(root, CARD_CSS, window);
    root.append(this.#dialog);
    this.#dialog.setAttribute("aria-describedby", "message");
  }

  /** @param {Finding} finding */
  open(finding) {
    const words = WORDS[this.#language];
    const hadFocus = this.host.matches(":focus-within");
    const explanation = h("div", { className: "why", ariaLive: "polite" });
    const why = h("button", { ariaExpanded: "false", onclick: () => this.#toggle(why, explanation) }, words.why);
    const dismiss = h("button", { onclick: () => this.#actions.dismiss(finding) }, words.dismiss);

    if (!hadFocus) this.opener = document.activeElement;
    this.finding = finding;
    this.#dialog.className = finding.severity;
    this.#dialog.ariaLabel = `${words[finding.severity]}: ${finding.text}`;
    this.#dialog.replaceChildren(
      h("header", {}, h("b", {}, words[finding.severity]), finding.rule),
      h("p", { id: "message" }, finding.message),
      ...finding.fixes.map((fix) => this.#button(fix)),
      h("footer", {}, why, finding.severity === "error" ? "" : dismiss),
      explanation,
    );
    layerOf(finding.element).append(this.host);
    this.#dialog.showPopover();
    this.place();
    if (hadFocus) this.moveFocus(1);
  }

  /**
   * Stays open only while its finding is among these.
   *
   * @param {Finding[]} findings
   */
  follow(findings) {
    const old = this.finding;
    this.finding = old && findings.find((finding) => areSame(finding, old));
    if (!this.finding) this.close();
    // It was opened on a text that was still being checked.
    else if (this.finding.fixes.length !== old?.fixes.length) this.open(this.finding);
  }

  close() {
    this.finding = undefined;
    this.host.remove();
  }

  /**
   * Moves the focus among the buttons, and round from the last to the first.
   *
   * @param {1 | -1} step
   */
  moveFocus(step) {
    const buttons = [...this.#dialog.querySelectorAll("button")];
    const now = buttons.findIndex((button) => button === this.host.shadowRoot?.activeElement);
    buttons.at((now + step) % buttons.length)?.focus();
  }

  /** Stands under the words, or over them where there is more room. */
  place() {
    if (!this.finding) return;
    const words = boxOf(this.finding) ?? this.opener?.getBoundingClientRect() ?? new DOMRect();
    const { style } = this.#dialog;
    const [above, below] = [words.top - 2 * GAP, innerHeight - words.bottom - 2 * GAP];
    const isBelow = this.#dialog.scrollHeight <= below || below >= above;
    style.maxHeight = `${isBelow ? below : above}px`;
    style.top = `${isBelow ? words.bottom + GAP : words.top - GAP - this.#dialog.offsetHeight}px`;
    const furthest = document.documentElement.clientWidth - this.#dialog.offsetWidth - GAP;
    style.left = `${Math.max(GAP, Math.min(words.left, furthest))}px`;
  }

  /** @param {Fix} fix */
  #button(fix) {
    const words = WORDS[this.#language];
    const unit = Math.abs(fix.lengthChange) === 1 ? words.character : words.characters;
    const length = fix.lengthChange ? `${signed(fix.lengthChange, this.#language)} ${unit}` : words.sameLength;
    const onclick = () => this.#actions.apply(fix);
    return h("button", { className: "fix", onclick }, h("span", {}, fix.title), " ", h("small", {}, length));
  }

  /**
   * @param {HTMLElement} button
   * @param {HTMLElement} explanation
   */
  async #toggle(button, explanation) {
    const opens = button.ariaExpanded === "false";
    button.ariaExpanded = String(opens);
    const ask = () => this.#actions.explain(this.finding?.rule ?? "").catch(() => WORDS[this.#language].unreachable);
    explanation.replaceChildren(...(opens ? paragraphsOf(await ask()) : []));
    this.place();
  }
}

/**
 * Where a finding's words are in this window, even from inside an editor's frame.
 *
 * @param {Finding} finding
 */
export function boxOf({ element, range }) {
  if (!element || !range?.getClientRects().length) return undefined;
  const { x, y, width, height } = range.getBoundingClientRect();
  const frame = windowOf(element) === window ? undefined : windowOf(element).frameElement?.getBoundingClientRect();
  return new DOMRect(x + (frame?.x ?? 0), y + (frame?.y ?? 0), width, height);
}
