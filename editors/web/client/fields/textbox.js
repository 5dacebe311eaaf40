/**
 * @import { Change } from "../plan.js"
 * @import { Block } from "../prose.js"
 */

import { differing } from "../difference.js";
import { h, windowOf } from "../dom.js";
import { joined } from "../plan.js";
import { rangeOf } from "../prose.js";
import { isHidden } from "./field.js";

/** A value set by code, or by a form's reset, fires no event, so it is looked at this often. */
const WATCH_MS = 250;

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
  #watching;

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
    this.#watching = setInterval(() => this.isStale() && follow(), WATCH_MS);
    page.addEventListener("scroll", () => this.#cover(), { signal, capture: true, passive: true });
    // The field moves when anything that holds it changes size.
    for (let /** @type {Element | null} */ box = element; box; box = box.parentElement) this.#resizes.observe(box);
  }

  /** @param {string} tag */
  read(tag) {
    this.#copyText();
    const text = this.#text.data;
    const pieces = [{ node: this.#text, offset: 0, start: 0, end: text.length, styles: [] }];
    return text ? [{ tag, text, pieces, objects: [] }] : [];
  }

  isStale() {
    return this.element.value !== this.#text.data;
  }

  /** @param {Node} node */
  holds(node) {
    return node === this.element;
  }

  /**
   * @param {Block} block
   * @param {number} from
   * @param {number} to
   */
  shown(block, from, to) {
    return { element: this.element, range: rangeOf(block, from, to) };
  }

  caret() {
    return { node: this.#text, offset: this.element.selectionStart ?? 0 };
  }

  /**
   * @param {Block} block
   * @param {number} from
   * @param {number} to
   */
  select(block, from, to) {
    const range = rangeOf(block, from, to);
    if (!range) return;
    this.element.focus({ preventScroll: true });
    this.element.setSelectionRange(from, to);
    const [words, box] = [range.getBoundingClientRect(), this.#copy.getBoundingClientRect()];
    if (words.top < box.top || words.bottom > box.bottom)
      this.element.scrollTop += words.top - box.top - box.height / 2;
    this.#cover();
  }

  /** @param {Change[]} changes */
  obstacle(changes) {
    const { element } = this;
    const { from, to, text } = asOneEdit(changes);
    const growth = text.length - (to - from);
    if (isHidden(element)) return "hidden";
    if (element.readOnly || element.matches(":disabled")) return "readOnly";
    if (element.maxLength >= 0 && element.value.length + growth > element.maxLength) return "tooLong";
    // What is typed goes to the focus, which a modal dialog may keep from this field.
    element.focus({ preventScroll: true });
    return /** @type {Document} */ (element.getRootNode()).activeElement === element ? undefined : "hidden";
  }

  /**
   * Typing is the only way into a browser's undo history.
   *
   * @param {Change[]} changes
   */
  replace(changes) {
    const { element } = this;
    const { value, ownerDocument: page } = element;
    const { from, to, text } = asOneEdit(changes);
    this.select(changes[0].block, from, to);
    page.execCommand(text ? "insertText" : "delete", false, text);
    return () => {
      // Past the element's own setter, where React listens, so that the event is news to it.
      Reflect.set(Object.getPrototypeOf(element), "value", value, element);
      element.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "historyUndo" }));
    };
  }

  detach() {
    clearInterval(this.#watching);
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#copy.remove();
  }

  /** Replaces only what differs, so that the underlines on either side move with their words. */
  #copyText() {
    const { value } = this.element;
    const { start, oldEnd, newEnd } = differing(this.#text.data, value);
    this.#text.replaceData(start, oldEnd - start, value.slice(start, newEnd));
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

/** @param {Change[]} changes All in the one block of a textbox. */
function asOneEdit(changes) {
  const edits = changes.map(({ from, to, runs }) => ({ from, to, text: runs.map((run) => run.text).join("") }));
  return joined(changes[0].block.text, edits);
}
