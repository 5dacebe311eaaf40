/** @import { Block } from "./article.js" */

import { encode } from "./article.js";
import { adoptStyles, windowOf } from "./dom.js";

/** Stands for an embed or a piece of code in its sentence, as in the server's own readers. */
const MASK = "\uFFFC";
const BLOCKS =
  "address, article, aside, blockquote, br, caption, dd, div, dt, figcaption, figure, " +
  "h1, h2, h3, h4, h5, h6, li, p, section, td, th";
const NO_PROSE = 'pre, script, style, svg, sup, textarea, [hidden], [data-mce-bogus="all"]';
const OPAQUE = 'code, kbd, math, samp, [contenteditable="false"]:not(div, figure)';
/** Where spaces collapse, Chromium drops those beside a replacement, or makes them non-breaking. */
const KEEP_SPACES = ":read-write:not(input, textarea) { white-space: pre-wrap !important }";

/** A contenteditable editor. Nothing of equa's is ever put in its DOM. */
export class Editable {
  #observer;

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.element = element;
    this.#observer = new MutationObserver(changed);
    this.#observer.observe(element, { subtree: true, childList: true, characterData: true });
  }

  /** @param {string} tag */
  read(tag) {
    /** @type {Block[]} */
    const blocks = [];
    /** @type {Block | undefined} */
    let open;
    const blockFor = (/** @type {string} */ tag) => (open ??= blocks[blocks.push({ tag, text: "", pieces: [] }) - 1]);

    const visit = (/** @type {Node} */ node, /** @type {string} */ tag) => {
      if (node.nodeType === Node.TEXT_NODE) append(blockFor(tag), /** @type {Text} */ (node));
      if (node.nodeType !== Node.ELEMENT_NODE) return;
      const element = /** @type {Element} */ (node);
      if (element.matches(NO_PROSE)) return;
      if (element.matches(OPAQUE)) {
        blockFor(tag).text += MASK;
      } else if (element.matches("hr")) {
        open = undefined;
        blocks.push({ tag: "hr", text: "", pieces: [] });
      } else {
        const isBlock = element.matches(BLOCKS);
        const hasOwnTag = tag === "p" && element.matches("blockquote, h1, h2, h3, h4, h5, h6");
        if (isBlock) open = undefined;
        for (const child of element.childNodes) visit(child, hasOwnTag ? element.localName : tag);
        if (isBlock) open = undefined;
      }
    };
    for (const child of this.element.childNodes) visit(child, tag);
    return blocks;
  }

  caret() {
    const selection = this.element.ownerDocument.getSelection();
    return selection?.anchorNode ? { node: selection.anchorNode, offset: selection.anchorOffset } : undefined;
  }

  /** @param {Range} range */
  select({ startContainer, startOffset, endContainer, endOffset }) {
    this.element.focus({ preventScroll: true });
    this.element.ownerDocument.getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  }

  /**
   * @param {Range} range
   * @param {string} text
   */
  type(range, text) {
    const page = this.element.ownerDocument;
    const restore = adoptStyles(page, KEEP_SPACES, windowOf(this.element));
    // Text that is typed at the start of a link falls outside it.
    const startsLink = range.startOffset === 0 && range.startContainer.parentElement?.closest("a");
    this.select(range);
    if (!text) page.execCommand("delete");
    else if (startsLink) page.execCommand("insertHTML", false, encode(text));
    else page.execCommand("insertText", false, text);
    restore();
  }

  detach() {
    this.#observer.disconnect();
  }
}

/**
 * @param {Block} block
 * @param {Text} node
 */
function append(block, node) {
  const start = block.text.length;
  block.text += node.data.replace(/[\r\n]/g, " ");
  block.pieces.push({ node, offset: 0, start, end: block.text.length });
}
