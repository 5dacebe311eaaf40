/**
 * Finds the stored text on screen. WordPress makes and replaces its canvas and its panels as it pleases, so they are
 * looked for again and again.
 *
 * @import { Block } from "../../web/client/prose.js"
 * @import { Spot, View } from "./stored-field.js"
 */

import { selectInDom } from "../../web/client/fields/bare.js";
import { caretIn } from "../../web/client/fields/editable.js";
import { Textbox } from "../../web/client/fields/textbox.js";
import { blocksIn, rangeOf, slicesOf } from "../../web/client/prose.js";

const LOOK_EVERY_MS = 250;
/** A block that is not selected is drawn again only when the browser is idle. */
const DRAWN_WITHIN_MS = 2000;

function canvas() {
  /** @type {HTMLIFrameElement | null} */
  const frame = document.querySelector("iframe[name=editor-canvas]");
  return frame?.contentDocument ?? document;
}

/**
 * @param {string} selector Of the part of the canvas that shows the field.
 * @param {(home: string, part: HTMLElement) => HTMLElement | null} elementOf
 * @param {() => void} changed
 * @returns {View}
 */
export function canvasView(selector, elementOf, changed) {
  const observer = new MutationObserver(() => (select(), changed()));
  const part = watch(
    () => canvas().querySelector(selector),
    (element) => {
      observer.disconnect();
      if (element) observer.observe(element, { subtree: true, childList: true, characterData: true });
      changed();
    },
  );
  /** @type {{spot: Spot, until: number} | undefined} */
  let wanted;

  /** @param {Spot} spot */
  function find({ home, blocks, block, from, to }) {
    const holder = part.element && elementOf(home, part.element);
    const isTwin = (/** @type {Block} */ other) => letters(other.text) === letters(block.text);
    const shown = holder && blocksIn(holder, "p").filter(isTwin)[blocks.filter(isTwin).indexOf(block)];
    if (!shown?.pieces.length) return undefined;
    const element = /** @type {HTMLElement} */ (shown.pieces[0].node.parentElement?.closest("[contenteditable=true]"));
    const end = offsetAfter(shown.text, letters(block.text.slice(0, to)).length);
    const start = from < to ? offsetAfter(shown.text, letters(block.text.slice(0, from)).length + 1) - 1 : end;
    return { element: element ?? holder, stretch: /** @type {const} */ ([shown, start, end]) };
  }

  function select() {
    if (!wanted || performance.now() > wanted.until) return;
    const { spot } = wanted;
    const found = find(spot);
    if (!found) return;
    wanted = undefined;
    // The editor answers a new selection by moving the focus and the caret: it is made to do so now, not afterwards.
    ReactDOM.flushSync(() => {
      if (wp.data.select("core/block-editor").getBlock(spot.home))
        wp.data.dispatch("core/block-editor").selectBlock(spot.home, null);
      found.element.focus({ preventScroll: true });
    });
    ReactDOM.flushSync(() => {
      const { element, stretch } = find(spot) ?? found;
      selectInDom(element, slicesOf(...stretch));
      element.ownerDocument.dispatchEvent(new Event("selectionchange"));
    });
  }

  return {
    holds: (node) => Boolean(part.element?.contains(node)),
    caret: () => caretIn(canvas()),
    shown(spot) {
      const found = find(spot);
      return found && { element: found.element, range: rangeOf(...found.stretch) };
    },
    select(spot) {
      wanted = { spot, until: performance.now() + DRAWN_WITHIN_MS };
      select();
    },
    detach() {
      part.stop();
      observer.disconnect();
    },
  };
}

/**
 * @param {string} selector Of a textarea.
 * @param {() => void} changed
 * @returns {View}
 */
export function textareaView(selector, changed) {
  /** @type {Textbox | undefined} */
  let textbox;
  const part = watch(
    () => document.querySelector(selector),
    (element) => {
      textbox?.detach();
      textbox = element instanceof HTMLTextAreaElement ? new Textbox(element, changed) : undefined;
      changed();
    },
  );
  const twinOf = (/** @type {Block} */ block) => textbox?.read("p").find(({ text }) => text === block.text);
  return {
    holds: (node) => node === part.element,
    caret: () => textbox?.caret(),
    shown({ block, from, to }) {
      const twin = twinOf(block);
      return twin && textbox?.shown(twin, from, to);
    },
    select({ block, from, to }) {
      const select = () => {
        const twin = twinOf(block);
        return twin ? (textbox?.select(twin, from, to), true) : false;
      };
      // Just after a fix, React has yet to give the textarea its value.
      if (!select()) requestAnimationFrame(select);
    },
    detach() {
      part.stop();
      textbox?.detach();
    },
  };
}

/**
 * @param {() => HTMLElement | null} find
 * @param {(element: HTMLElement | null) => void} replaced
 */
function watch(find, replaced) {
  const watched = { element: /** @type {HTMLElement | null} */ (null), stop: () => clearInterval(looking) };
  const looking = setInterval(() => {
    const element = find();
    if (element !== watched.element) replaced((watched.element = element));
  }, LOOK_EVERY_MS);
  return watched;
}

/**
 * The editor shows runs of spaces as one, so texts are compared without them.
 *
 * @param {string} text
 */
function letters(text) {
  return text.replace(/\s/g, "");
}

/**
 * @param {string} text
 * @param {number} count Of its letters.
 */
function offsetAfter(text, count) {
  let offset = 0;
  for (let seen = 0; seen < count && offset < text.length; offset++) if (text[offset].trim()) seen++;
  return offset;
}
