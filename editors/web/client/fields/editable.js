/**
 * @import { Change } from "../plan.js"
 * @import { Block } from "../prose.js"
 * @import { Editor } from "./editors.js"
 */

import { blocksIn, rangeOf, slicesOf } from "../prose.js";
import { inNodes, isHidden } from "./field.js";

/** Editors that never read their DOM, and have no adapter: a fix would be seen and not saved. */
const DEAF = "[data-slate-editor], .public-DraftEditor-content, .block-editor-rich-text__editable";

/** A contenteditable editor. Nothing of equa's is ever put in its DOM. */
export class Editable {
  #element;
  #editor;
  #changed;
  #observer;
  #waiting = new AbortController();

  /**
   * @param {HTMLElement} element
   * @param {() => Editor} editor
   * @param {() => void} changed
   */
  constructor(element, editor, changed) {
    this.#element = element;
    this.#editor = editor;
    this.#changed = changed;
    this.#observer = new MutationObserver(changed);
    this.#observer.observe(element, { subtree: true, childList: true, characterData: true });
  }

  /** @param {string} tag */
  read(tag) {
    return blocksIn(this.#element, tag);
  }

  isStale() {
    const isStale = this.#observer.takeRecords().length > 0;
    if (isStale) this.#changed();
    return isStale;
  }

  /** @param {Node} node */
  holds(node) {
    return this.#element.contains(node);
  }

  /**
   * @param {Block} block
   * @param {number} from
   * @param {number} to
   */
  shown(block, from, to) {
    return { element: this.#element, range: rangeOf(block, from, to) };
  }

  caret() {
    return caretIn(this.#element.ownerDocument);
  }

  /**
   * @param {Block} block
   * @param {number} from
   * @param {number} to
   */
  select(block, from, to) {
    const slices = slicesOf(block, from, to);
    if (slices.length) this.#editor().select(slices);
  }

  /** @param {Change[]} changes */
  obstacle(changes) {
    const parents = inNodes(changes).flatMap(({ slices }) => slices.map(({ node }) => node.parentElement));
    if (isHidden(this.#element)) return "hidden";
    if (!parents.every((parent) => parent?.isContentEditable)) return "readOnly";
    return parents.some((parent) => parent?.closest(DEAF)) ? "unsupported" : undefined;
  }

  /** @param {Change[]} changes */
  replace(changes) {
    this.#waiting.abort();
    return this.#editor().replace(inNodes(changes));
  }

  /**
   * @param {number} ms
   * @param {() => void} check
   */
  whenLeftAlone(ms, check) {
    if (!this.#editor().isUnknown) return;
    const waiting = (this.#waiting = new AbortController());
    for (const type of ["keydown", "pointerdown", "beforeinput", "input"]) {
      this.#element.ownerDocument.addEventListener(type, () => waiting.abort(), {
        capture: true,
        signal: waiting.signal,
      });
    }
    setTimeout(() => {
      if (!waiting.signal.aborted) check();
      waiting.abort();
    }, ms);
  }

  detach() {
    this.#waiting.abort();
    this.#observer.disconnect();
  }
}

/** @param {Document} page */
export function caretIn(page) {
  const selection = page.getSelection();
  return selection?.anchorNode ? { node: selection.anchorNode, offset: selection.anchorOffset } : undefined;
}
