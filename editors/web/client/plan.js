/**
 * Turns a fix's edits into changes that say how each new word is to look.
 *
 * @import { Token } from "./alignment.js"
 * @import { Block } from "./prose.js"
 *
 * @typedef {{text: string, like: number}} Run New text, which looks like the old character at `like`.
 * @typedef {{block: Block, from: number, to: number, runs: Run[]}} Change
 * @typedef {{from: number, to: number, text: string}} Edit
 */

import { align, LETTER, tokensOf } from "./alignment.js";
import { pieceAt } from "./prose.js";

/**
 * @param {Block} block
 * @param {Edit[]} edits In reading order, and not overlapping.
 * @returns {Change[] | undefined} Nothing if a link, an image or a line break would be lost.
 */
export function plan(block, edits) {
  const { from, to, text } = joined(block.text, edits);
  const [old, fresh] = [tokensOf(block.text.slice(from, to), from), tokensOf(text, 0)];
  const origins = align(old, fresh);
  const kept = keptInPlace(old, fresh, origins);
  const starts = old.map((token) => token.start);
  const plain = plainest(block, [...starts, from - 1, to]) ?? block.pieces[0].start;

  /** @type {Change[]} */
  const changes = [{ block, from, to, runs: [] }];
  for (const [at, token] of fresh.entries()) {
    const open = changes[changes.length - 1];
    const sources = origins[at].map((index) => starts[index]);
    if (kept.has(at)) {
      open.to = sources[0];
      changes.push({ block, from: sources[0] + token.text.length, to, runs: [] });
    } else {
      open.runs.push({ text: token.text, like: plainest(block, sources) ?? plain });
    }
  }
  const real = changes.filter((change) => change.from < change.to || change.runs.length);
  return real.every(cutsOnlyText) && keepsLinks(block, real) ? real : undefined;
}

/**
 * A block's characters once these changes are made, each with its styles.
 *
 * @param {Block} block
 * @param {Change[]} changes In reading order. Those of other blocks are passed over.
 */
export function outcome(block, changes) {
  /** @type {string[][]} */
  const styles = Array(block.text.length).fill([]);
  for (const piece of block.pieces) styles.fill(piece.styles, piece.start, piece.end);
  const characters = block.text.split("").map((character, at) => ({ character, styles: styles[at] }));
  for (const { from, to, runs } of changes.filter((change) => change.block === block).reverse()) {
    const written = runs.flatMap((run) =>
      run.text.split("").map((character) => ({ character, styles: styles[run.like] })),
    );
    characters.splice(from, to - from, ...written);
  }
  return characters;
}

/**
 * One edit, of whole words, that does what all these do.
 *
 * @param {string} source
 * @param {Edit[]} edits
 * @returns {Edit}
 */
export function joined(source, edits) {
  let [from, to] = [edits[0].from, edits[edits.length - 1].to];
  while (LETTER.test(source[from - 1] ?? "")) from--;
  while (LETTER.test(source[to] ?? "")) to++;
  const parts = edits.map((edit, at) => edit.text + source.slice(edit.to, edits[at + 1]?.from ?? to));
  return { from, to, text: source.slice(from, edits[0].from) + parts.join("") };
}

/**
 * The new tokens that need not be written: the most text that is unchanged and still in its order.
 *
 * @param {Token[]} old
 * @param {Token[]} fresh
 * @param {number[][]} origins
 */
function keptInPlace(old, fresh, origins) {
  /** @typedef {{at: number, origin: number, size: number, previous?: Chain}} Chain */
  /** @type {Chain[]} */
  const chains = [];
  const longest = (/** @type {Chain[]} */ among) => among.toSorted((one, other) => other.size - one.size).at(0);
  for (const [at, { text, folded }] of fresh.entries()) {
    const [origin, ...others] = origins[at];
    const isUnchanged = old[origin]?.text === text || (folded === " " && old[origin]?.folded === " ");
    if (!isUnchanged || others.length) continue;
    const previous = longest(chains.filter((chain) => chain.origin < origin));
    chains.push({ at, origin, previous, size: text.length + (previous?.size ?? 0) });
  }
  const kept = new Set();
  for (let chain = longest(chains); chain; chain = chain.previous) kept.add(chain.at);
  return kept;
}

/**
 * @param {Block} block
 * @param {number[]} offsets
 */
function plainest(block, offsets) {
  const depth = (/** @type {number} */ offset) => pieceAt(block, offset)?.styles.length ?? Infinity;
  const inText = offsets.filter((offset) => depth(offset) < Infinity);
  return inText.sort((one, other) => depth(one) - depth(other)).at(0);
}

/** @param {Change} change */
function cutsOnlyText({ block, from, to }) {
  const covered = block.pieces.map((piece) => Math.max(0, Math.min(piece.end, to) - Math.max(piece.start, from)));
  const length = covered.reduce((sum, part) => sum + part, 0);
  return length === to - from && !block.objects.some((offset) => from < offset && offset < to);
}

/**
 * @param {Block} block
 * @param {Change[]} changes
 */
function keepsLinks(block, changes) {
  const links = block.pieces.flatMap((piece) => piece.styles.filter((style) => style.startsWith("a ")));
  if (!links.length) return true;
  const left = new Set(outcome(block, changes).flatMap(({ character, styles }) => (character.trim() ? styles : [])));
  return links.every((link) => left.has(link));
}
