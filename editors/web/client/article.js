/**
 * Joins a CMS's fields into the one HTML document that the server checks, a block to a line, and
 * maps the server's positions back to the fields' text nodes.
 *
 * @typedef {{line: number, character: number}} Position
 * @typedef {{start: Position, end: Position}} Span
 * @typedef {{range: Span, newText: string}} TextEdit
 *
 * @typedef {object} Piece A stretch of a text node.
 * @property {Text} node
 * @property {number} offset Where it starts in the node.
 * @property {number} start Where it starts in its block.
 * @property {number} end
 *
 * @typedef {object} Block
 * @property {string} tag
 * @property {string} text
 * @property {Piece[]} pieces
 *
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {(tag: string) => Block[]} read Its blocks; those with no tag of their own get `tag`.
 * @property {() => {node: Node, offset: number} | undefined} caret
 * @property {(range: Range) => void} select
 * @property {(range: Range, text: string) => void} type Replaces a range as the writer would.
 * @property {() => void} detach
 *
 * @typedef {{field: Field, range: Range}} Place
 */

/** In reading order. The server judges `h1` and `h2` as headlines. */
export const TAGS = { kicker: "h2", headline: "h1", standfirst: "p", body: "p" };

/** @typedef {keyof typeof TAGS} Role */

export class Article {
  #lines;

  /** @param {Map<Role, Field>} fields */
  constructor(fields) {
    const linesOf = (/** @type {[Role, Field]} */ [role, field]) =>
      field.read(TAGS[role]).map((block) => ({ role, field, block, source: encode(block.text) }));
    this.#lines = [...fields].flatMap(linesOf);
    this.text = this.#lines.map(({ block, source }) => `<${block.tag}>${source}</${block.tag}>\n`).join("");
  }

  /** @param {Span} span */
  roleAt(span) {
    return this.#lines[span.start.line]?.role;
  }

  /**
   * @param {Span} span
   * @returns {Place | undefined} Nothing if the span lies outside the prose.
   */
  place({ start, end }) {
    const line = this.#lines[start.line];
    if (!line?.block.pieces.length || end.line !== start.line) return undefined;
    const { field, block, source } = line;
    const offsetOf = (/** @type {Position} */ { character }) =>
      decode(source.slice(0, Math.max(0, character - `<${block.tag}>`.length))).length;
    const [from, to] = [offsetOf(start), offsetOf(end)];
    const last = block.pieces.findLast((piece) => piece.start < to) ?? block.pieces[0];
    const first = from < to ? (block.pieces.find((piece) => piece.end > from) ?? last) : last;
    const range = field.element.ownerDocument.createRange();
    range.setStart(first.node, offsetInNode(first, from));
    range.setEnd(last.node, offsetInNode(last, to));
    return { field, range };
  }

  /**
   * @param {TextEdit[]} edits
   * @returns {(Place & {text: string})[] | undefined} Nothing if one would cut through a link or a style.
   */
  replacements(edits) {
    const placed = [];
    for (const edit of edits) {
      const place = this.place(edit.range);
      if (!place || !isOnlyText(place.range)) return undefined;
      placed.push({ ...place, text: decode(edit.newText) });
    }
    return placed;
  }
}

/** @param {Range} range */
export function isOnlyText(range) {
  return range.startContainer === range.endContainer || range.cloneContents().childElementCount === 0;
}

/**
 * @param {Piece} piece
 * @param {number} offset
 */
function offsetInNode(piece, offset) {
  return piece.offset + Math.min(Math.max(offset, piece.start), piece.end) - piece.start;
}

/** @param {string} text */
export function encode(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** @param {string} source */
function decode(source) {
  return source.replaceAll("&gt;", ">").replaceAll("&lt;", "<").replaceAll("&amp;", "&");
}
