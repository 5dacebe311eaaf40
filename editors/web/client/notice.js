import { CARD_CSS } from "./card-styles.js";
import { adoptStyles, h, layerOf } from "./dom.js";

const SHOWN_MS = 12_000;

/** A line at the foot of the window, which says why something was not done. */
export class Notice {
  #host = h("div", { className: "equa-notice" });
  #line = h("div", { popover: "manual", role: "alert", onclick: () => this.close() });
  #closing = 0;

  /** @param {string} language */
  constructor(language) {
    this.#line.lang = language;
    const root = this.#host.attachShadow({ mode: "open" });
    adoptStyles(root, CARD_CSS, window);
    root.append(this.#line);
  }

  /** @param {string} message */
  show(message) {
    this.close();
    layerOf(document.activeElement).append(this.#host);
    this.#line.showPopover();
    this.#line.textContent = message;
    this.#closing = setTimeout(() => this.close(), SHOWN_MS);
  }

  close() {
    clearTimeout(this.#closing);
    this.#host.remove();
  }
}
