/**
 * Joins a CMS's fields into the one HTML document that the server checks, a paragraph to a line, and
 * maps the server's positions back to the fields' blocks.
 *
 * @import { Field } from "./fields/field.js"
 * @import { Block } from "./prose.js"
 *
 * @typedef {{line: number, character: number}} Position
 * @typedef {{start: Position, end: Position}} Span
 * @typedef {{range: Span, newText: string}} TextEdit
 *
 * @typedef {object} Place A stretch of a block.
 * @property {Role} role
 * @property {Field} field
 * @property {Block} block
 * @property {number} from
 * @property {number} to
 * @property {boolean} isWrapped Whether its paragraph was put together from several lines.
 * @property {number} offset Where it starts in the whole article's prose.
 */

import { paragraphsIn } from "./wrapping.js";

/** In reading order. The server judges `h1` and `h2` as headlines. */
export const TAGS = { kicker: "h2", headline: "h1", standfirst: "p", body: "p" };

/** @typedef {keyof typeof TAGS} Role */

export class Article {
  /** @type {(Place & {source: string})[]} */
  #lines = [];
  /** @type {Map<Role, Block[]>} */
  blocks = new Map();
  /** The words alone, a paragraph to a line. */
  prose = "";

  /** @param {Map<Role, Field>} fields */
  constructor(fields) {
    for (const [role, field] of fields) {
      const blocks = field.read(TAGS[role]);
      this.blocks.set(role, blocks);
      for (const block of blocks) {
        for (const { start, end } of block.text ? paragraphsIn(block.text) : [{ start: 0, end: 0 }]) {
          const words = block.text.slice(start, end).replaceAll("\n", " ");
          this.#lines.push({
            role,
            field,
            block,
            from: start,
            to: end,
            offset: this.prose.length,
            isWrapped: words !== block.text.slice(start, end),
            source: encode(words),
          });
          this.prose += `${words}\n`;
        }
      }
    }
    this.text = this.#lines.map(({ block, source }) => `<${block.tag}>${source}</${block.tag}>\n`).join("");
  }

  /**
   * @param {Span} span
   * @returns {Place | undefined} Nothing if the span lies outside the prose.
   */
  place({ start, end }) {
    const line = this.#lines[start.line];
    if (!line?.block.pieces.length || end.line !== start.line) return undefined;
    const [from, to] = [start, end].map(
      ({ character }) => decode(line.source.slice(0, Math.max(0, character - `<${line.block.tag}>`.length))).length,
    );
    return { ...line, from: line.from + from, to: line.from + to, offset: line.offset + from };
  }

  /**
   * @param {number} offset In the prose.
   * @param {number} length
   * @returns {Span}
   */
  span(offset, length) {
    const line = this.#lines.findLastIndex((line) => line.offset <= offset);
    const { block, offset: lineOffset } = this.#lines[line];
    const [start, end] = [offset, offset + length].map((at) => ({
      line,
      character: `<${block.tag}>${encode(this.prose.slice(lineOffset, at))}`.length,
    }));
    return { start, end };
  }
}

/** @param {string} text */
function encode(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** @param {string} source */
export function decode(source) {
  return source.replaceAll("&gt;", ">").replaceAll("&lt;", "<").replaceAll("&amp;", "&");
}
