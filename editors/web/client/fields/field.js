/**
 * What the checker needs of a field.
 *
 * @import { Change } from "../plan.js"
 * @import { Block, Slice } from "../prose.js"
 *
 * @typedef {"hidden" | "readOnly" | "tooLong" | "unsupported"} Obstacle
 *
 * @typedef {object} Field
 * @property {(tag: string) => Block[]} read Its blocks; those with no tag of their own get `tag`.
 * @property {() => boolean} [isStale] Whether its text has changed with no word of it.
 * @property {(node: Node) => boolean} holds
 * @property {(block: Block, from: number, to: number) => {element: HTMLElement, range?: Range} | undefined} shown
 * @property {(target: Node) => {node: Node, offset: number} | undefined} caret
 * @property {(block: Block, from: number, to: number) => void} select
 * @property {(changes: Change[]) => Obstacle | undefined} obstacle
 * @property {(changes: Change[]) => () => void} replace Makes them one step of undo, and gives a way to take it back.
 * @property {(ms: number, check: () => void) => void} [whenLeftAlone] Calls back if the editor alone changes the text soon.
 * @property {() => void} detach
 *
 * @typedef {object} NodeChange A change, in terms of text nodes.
 * @property {Slice[]} slices What it replaces: one at least.
 * @property {{text: string, like: Slice}[]} runs
 */

import { slicesOf } from "../prose.js";

/**
 * @param {Change[]} changes In reading order.
 * @returns {NodeChange[]} Last first, so that making one does not move the next.
 */
export function inNodes(changes) {
  return changes.toReversed().map(({ block, from, to, runs }) => ({
    slices: slicesOf(block, from, to),
    runs: runs.map(({ text, like }) => ({ text, like: slicesOf(block, like, like + 1)[0] })),
  }));
}

/**
 * Where slices start and end, in an editor's own positions.
 *
 * @template Position
 * @param {Slice[]} slices
 * @param {(node: Text, offset: number) => Position} positionOf
 */
export function endsOf(slices, positionOf) {
  const [first, last] = [slices[0], slices[slices.length - 1]];
  return [positionOf(first.node, first.from), positionOf(last.node, last.to)];
}

/** @param {HTMLElement} element */
export function isHidden(element) {
  const isInvisible = getComputedStyle(element).visibility !== "visible" || element.checkVisibility?.() === false;
  return isInvisible || !element.getClientRects().length || element.closest("[inert]") !== null;
}
