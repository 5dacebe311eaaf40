import { h, windowOf } from "./dom.js";

/** What decides where a control's text falls. */
const LAYOUT = `direction font-family font-feature-settings font-kerning font-optical-sizing font-size font-stretch
  font-style font-variant font-variation-settings font-weight hyphens letter-spacing line-height overflow-wrap
  padding-bottom padding-left padding-right padding-top tab-size text-align text-indent text-rendering
  text-transform text-wrap-style white-space word-break word-spacing`.split(/\s+/);

/** A textarea or an input. Its text cannot be highlighted, so a transparent copy lies over it. */
export class Textbox {
  #text = new Text();
  // The last space keeps a final empty line from collapsing.
  #copy = h("div", { ariaHidden: "true", inert: true }, this.#text, " ");
  #resizes = new ResizeObserver(() => this.#cover());
  #listening = new AbortController();

  /**
   * @param {HTMLTextAreaElement | HTMLInputElement} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.element = element;
    this.#copy.style.cssText = `all: initial; display: block; position: absolute; top: 0; left: 0; box-sizing: border-box;
      overflow: hidden; color: transparent; forced-color-adjust: none; pointer-events: none`;
    element.after(this.#copy);

    const { signal } = this.#listening;
    const page = element.ownerDocument;
    const follow = () => {
      this.#copyText();
      changed();
    };
    element.addEventListener("input", follow, { signal });
    page.addEventListener("scroll", () => this.#cover(), { signal, capture: true, passive: true });
    // The field moves when anything that holds it changes size.
    for (let /** @type {Element | null} */ box = element; box; box = box.parentElement) this.#resizes.observe(box);
  }

  /** @param {string} tag */
  read(tag) {
    this.#copyText();
    return [...this.#text.data.matchAll(/[^\r\n]+/g)].map(({ 0: text, index }) => ({
      tag,
      text,
      pieces: [{ node: this.#text, offset: index, start: 0, end: text.length }],
    }));
  }

  caret() {
    return { node: this.#text, offset: this.element.selectionStart ?? 0 };
  }

  /** @param {Range} range */
  select(range) {
    this.element.focus({ preventScroll: true });
    this.element.setSelectionRange(range.startOffset, range.endOffset);
    const [words, box] = [range.getBoundingClientRect(), this.#copy.getBoundingClientRect()];
    if (words.top < box.top || words.bottom > box.bottom)
      this.element.scrollTop += words.top - box.top - box.height / 2;
    this.#cover();
  }

  /**
   * @param {Range} range
   * @param {string} text
   */
  type(range, text) {
    this.select(range);
    this.element.ownerDocument.execCommand(text ? "insertText" : "delete", false, text);
  }

  detach() {
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#copy.remove();
  }

  /** Replaces only what differs, so that the underlines on either side move with their words. */
  #copyText() {
    const [old, now] = [this.#text.data, this.element.value];
    const shorter = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === now[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    this.#text.replaceData(head, old.length - head - tail, now.slice(head, now.length - tail));
    this.#cover();
  }

  #cover() {
    const { element } = this;
    const { style } = this.#copy;
    const computed = windowOf(element).getComputedStyle(element);
    for (const name of LAYOUT) style.setProperty(name, computed.getPropertyValue(name));
    const box = element.getBoundingClientRect();
    style.display = box.width ? "block" : "none";
    // Whole pixels would wrap a full line at another word.
    style.width = `${box.width - (element.offsetWidth - element.clientWidth)}px`;
    style.height = `${element.clientHeight}px`;
    style.zIndex = computed.zIndex;
    if (element.localName === "input") Object.assign(style, { whiteSpace: "pre", alignContent: "center" });

    const here = this.#copy.getBoundingClientRect();
    style.left = `${parseFloat(style.left) + box.left + element.clientLeft - here.left}px`;
    style.top = `${parseFloat(style.top) + box.top + element.clientTop - here.top}px`;
    this.#copy.scrollTo(element.scrollLeft, element.scrollTop);
  }
}
