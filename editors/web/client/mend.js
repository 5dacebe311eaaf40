/**
 * @import { Field, Obstacle } from "./fields/field.js"
 * @import { Change } from "./plan.js"
 * @import { Block } from "./prose.js"
 *
 * @typedef {Obstacle | "undone" | "damaged"} Refusal
 */

import { PLACEHOLDER } from "./findings.js";
import { outcome } from "./plan.js";

/** Editors put these around words and take them away, for comments, searches and other people's carets. */
const DECORATIONS = ["span", "mark"];
/** An editor that watches its DOM has answered a change by then. */
const SETTLED_MS = 100;

/**
 * Makes changes in one field and reads the result back. What is not as intended is undone.
 *
 * @param {Field} field
 * @param {string} tag Of the field's blocks.
 * @param {Block[]} blocks As last read.
 * @param {Change[]} changes In reading order.
 * @param {(refusal: Refusal) => void} refused Called at once, or later if the editor then alters the result.
 * @returns {boolean} Whether the changes were made.
 */
export function mend(field, tag, blocks, changes, refused) {
  const obstacle = field.obstacle(changes);
  if (obstacle) return (refused(obstacle), false);

  const [before, intended] = [lookOf(blocks, []), lookOf(blocks, changes)];
  const now = () => lookOf(field.read(tag), []);
  let undo = () => {};
  try {
    undo = field.replace(changes);
  } catch (fault) {
    // What the editor left is read back like any other result.
    reportError(fault);
  }
  const holds = () => {
    if (now() === intended) return true;
    if (now() !== before) undo();
    refused(now() === before ? "undone" : "damaged");
    return false;
  };
  if (!holds()) return false;
  placeCaret(field, field.read(tag), blocks, changes);
  field.whenLeftAlone?.(SETTLED_MS, holds);
  return true;
}

/**
 * The words and their styles, in a form that two readings can be compared by.
 *
 * @param {Block[]} blocks
 * @param {Change[]} changes
 */
function lookOf(blocks, changes) {
  const lookOfBlock = (/** @type {Block} */ block) =>
    outcome(block, changes).map(({ character, styles }) =>
      character.trim() ? character + styles.filter((style) => !DECORATIONS.includes(style)).sort() : " ",
    );
  return blocks
    .map((block) => lookOfBlock(block).join(""))
    .join(" ")
    .replace(/ +/g, " ")
    .trim();
}

/**
 * Selects the placeholder that was written, for the writer to type over, or else goes to the end of the first block's changes.
 *
 * @param {Field} field
 * @param {Block[]} mended
 * @param {Block[]} blocks
 * @param {Change[]} changes
 */
function placeCaret(field, mended, blocks, changes) {
  const [{ block: old, from }] = changes;
  const block = mended[blocks.indexOf(old)];
  if (!block) return;
  const end = block.text.length - old.text.length + (changes.findLast((change) => change.block === old)?.to ?? from);
  const [placeholder] = block.text.slice(from, end).matchAll(PLACEHOLDER);
  if (placeholder) field.select(block, from + placeholder.index, from + placeholder.index + placeholder[0].length);
  else field.select(block, end, end);
}
