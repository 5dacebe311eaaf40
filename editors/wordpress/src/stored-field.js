/**
 * A field whose text lives in WordPress's own state. It is read and mended there, so all of it is checked whether or
 * not it is on screen, and what is read back is what will be saved.
 *
 * @import { Obstacle } from "../../web/client/fields/field.js"
 * @import { Change } from "../../web/client/plan.js"
 * @import { Block } from "../../web/client/prose.js"
 *
 * @typedef {object} Entry One string of the state.
 * @property {string} id Its home on screen, and then, after a slash, what tells it from others there.
 * @property {string} value
 * @property {boolean} [isPlain] Whether it is text, not HTML.
 * @property {string} [tag]
 * @property {Obstacle} [obstacle]
 *
 * @typedef {{entry: Entry, root: HTMLElement, blocks: Block[]}} Parsed
 */

import { inNodes } from "../../web/client/fields/field.js";
import { graftInDom } from "../../web/client/graft.js";
import { blocksIn } from "../../web/client/prose.js";

/**
 * @typedef {object} Store
 * @property {() => Entry[]} entries
 * @property {() => unknown} revision Changes whenever the entries do.
 * @property {(values: Map<string, string>) => void} write By id, as one step of undo.
 * @property {(listener: () => void) => () => void} subscribe
 *
 * @typedef {object} View Where the entries are on screen.
 * @property {(node: Node) => boolean} holds
 * @property {() => {node: Node, offset: number} | undefined} caret
 * @property {(place: Spot) => {element: HTMLElement, range?: Range} | undefined} shown
 * @property {(place: Spot) => void} select
 * @property {() => void} detach
 *
 * @typedef {{home: string, blocks: Block[], block: Block, from: number, to: number}} Spot With all the blocks of its home.
 */

/** Nothing in it loads or runs. */
const inert = document.implementation.createHTMLDocument();

export class StoredField {
  /** @type {Map<string, Parsed>} */
  #parsed = new Map();
  /** @type {unknown} */
  #revision;
  #store;
  #view;
  #unsubscribe;

  /**
   * @param {Store} store
   * @param {View | undefined} view
   * @param {() => void} changed
   */
  constructor(store, view, changed) {
    this.#store = store;
    this.#view = view;
    this.#unsubscribe = store.subscribe(() => this.isStale() && changed());
  }

  /** @param {string} tag */
  read(tag) {
    this.#revision = this.#store.revision();
    const parsed = this.#store.entries().map((entry) => {
      const known = this.#parsed.get(entry.id);
      const isSame = known?.entry.value === entry.value && known.entry.tag === entry.tag;
      return isSame ? { ...known, entry } : parse(entry, entry.tag ?? tag);
    });
    this.#parsed = new Map(parsed.map((one) => [one.entry.id, one]));
    return parsed.flatMap(({ blocks }) => blocks);
  }

  isStale() {
    return this.#store.revision() !== this.#revision;
  }

  /** @param {Node} node */
  holds(node) {
    return this.#view?.holds(node) ?? false;
  }

  caret() {
    return this.#view?.caret();
  }

  /** @type {(block: Block, from: number, to: number) => ReturnType<View["shown"]>} */
  shown(block, from, to) {
    return this.#view?.shown({ ...this.#homeOf(block), block, from, to });
  }

  /** @type {(block: Block, from: number, to: number) => void} */
  select(block, from, to) {
    this.#view?.select({ ...this.#homeOf(block), block, from, to });
  }

  /** @param {Change[]} changes */
  obstacle(changes) {
    return changes.map(({ block }) => this.#ownerOf(block)?.entry.obstacle).find(Boolean);
  }

  /** @param {Change[]} changes */
  replace(changes) {
    const [before, after] = [new Map(), new Map()];
    for (const { entry, root, blocks } of this.#parsed.values()) {
      const own = changes.filter(({ block }) => blocks.includes(block));
      if (!own.length) continue;
      graftInDom(root, inNodes(own));
      before.set(entry.id, entry.value);
      after.set(entry.id, entry.isPlain ? root.textContent : root.innerHTML);
      this.#parsed.delete(entry.id);
    }
    this.#store.write(after);
    return () => this.#store.write(before);
  }

  detach() {
    this.#unsubscribe();
    this.#view?.detach();
  }

  /** @param {Block} block */
  #homeOf(block) {
    const [home] = (this.#ownerOf(block)?.entry.id ?? "").split("/");
    const housed = [...this.#parsed].filter(([id]) => id === home || id.startsWith(`${home}/`));
    return { home, blocks: housed.flatMap(([, { blocks }]) => blocks) };
  }

  /** @param {Block} block */
  #ownerOf(block) {
    return [...this.#parsed.values()].find(({ blocks }) => blocks.includes(block));
  }
}

/** @param {string} value */
export function isSoundHtml(value) {
  return Object.assign(inert.createElement("div"), { innerHTML: value }).innerHTML === value;
}

/**
 * @param {Entry} entry
 * @param {string} tag
 * @returns {Parsed}
 */
function parse(entry, tag) {
  const root = Object.assign(inert.createElement("div"), {
    [entry.isPlain ? "textContent" : "innerHTML"]: entry.value,
  });
  const blocks = blocksIn(root, tag);
  // In plain text a line break is one, where in HTML it is a space.
  return { entry, root, blocks: entry.isPlain ? blocks.map((block) => ({ ...block, text: entry.value })) : blocks };
}
