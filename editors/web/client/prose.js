/**
 * Reads the prose in a DOM, and finds the way back to its text nodes.
 *
 * @typedef {object} Piece A stretch of a text node.
 * @property {Text} node
 * @property {number} offset Where it starts in the node.
 * @property {number} start Where it starts in its block.
 * @property {number} end
 * @property {string[]} styles The inline elements around it, such as `strong` or `a https://example.org`.
 *
 * @typedef {object} Block A paragraph or a heading.
 * @property {string} tag
 * @property {string} text With `\n` for a line break.
 * @property {Piece[]} pieces
 * @property {number[]} objects Where something stands that is not in the text, such as an image or a footnote's mark.
 *
 * @typedef {{node: Text, from: number, to: number}} Slice
 */

/** Stands for an embed or a piece of code in its sentence, as in the server's own readers. */
const MASK = "\uFFFC";
export const BLOCKS =
  "address, article, aside, blockquote, caption, cite:is(blockquote > *), dd, div, dt, figcaption, figure, " +
  "h1, h2, h3, h4, h5, h6, li, p, section, summary, td, th";
const NO_PROSE = 'img, pre, script, style, svg, sup, textarea, [hidden], [data-mce-bogus="all"]';
const OPAQUE = 'code, kbd, math, samp, [contenteditable="false"]:not(div, figure)';
/** Editors hold the caret in place with the two characters left out here. */
const VISIBLE = /[^\u2060\uFEFF]+/g;

/**
 * @param {Node} root
 * @param {string} tag Of the blocks that have none of their own.
 */
export function blocksIn(root, tag) {
  /** @type {Block[]} */
  const blocks = [];
  /** @type {Block | undefined} */
  let open;
  const start = (/** @type {string} */ tag) => blocks[blocks.push({ tag, text: "", pieces: [], objects: [] }) - 1];

  const visit = (/** @type {Node} */ node, /** @type {string} */ tag, /** @type {string[]} */ styles) => {
    if (node.nodeType === Node.TEXT_NODE) append((open ??= start(tag)), /** @type {Text} */ (node), styles);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const element = /** @type {Element} */ (node);
    if (element.matches(NO_PROSE)) {
      open?.objects.push(open.text.length);
    } else if (element.matches(OPAQUE) || element.localName === "br") {
      (open ??= start(tag)).text += element.localName === "br" ? "\n" : MASK;
    } else if (element.localName === "hr") {
      open = void start("hr");
    } else if (element.matches(BLOCKS)) {
      const hasOwnTag = tag === "p" && element.matches("blockquote, h1, h2, h3, h4, h5, h6");
      open = undefined;
      for (const child of element.childNodes) visit(child, hasOwnTag ? element.localName : tag, []);
      open = undefined;
    } else {
      const within = [...styles, ...styleOf(element)];
      for (const child of element.childNodes) visit(child, tag, within);
    }
  };
  for (const child of root.childNodes) visit(child, tag, []);
  return blocks.filter((block) => block.tag === "hr" || block.text.trim());
}

/**
 * @param {Block} block
 * @param {number} offset
 */
export function pieceAt(block, offset) {
  return block.pieces.find((piece) => piece.start <= offset && offset < piece.end);
}

/**
 * The parts of text nodes that a stretch of a block covers. An empty stretch gives one empty slice.
 *
 * @param {Block} block
 * @param {number} from
 * @param {number} to
 * @returns {Slice[]}
 */
export function slicesOf(block, from, to) {
  const covered = block.pieces.filter((piece) => from < to && piece.start < to && from < piece.end);
  const nearest = block.pieces.findLast((piece) => piece.start <= from) ?? block.pieces[0];
  return (covered.length || !nearest ? covered : [nearest]).map(({ node, offset, start, end }) => {
    const inNode = (/** @type {number} */ at) => offset + Math.min(Math.max(at, start), end) - start;
    return { node, from: inNode(from), to: inNode(to) };
  });
}

/**
 * @param {Block} block
 * @param {number} from
 * @param {number} to
 */
export function rangeOf(block, from, to) {
  const slices = slicesOf(block, from, to);
  const [first, last] = [slices[0], slices.at(-1)];
  if (!last) return undefined;
  const range = first.node.ownerDocument.createRange();
  range.setStart(first.node, first.from);
  range.setEnd(last.node, last.to);
  return range;
}

/**
 * @param {Block} block
 * @param {Text} node
 * @param {string[]} styles
 */
function append(block, node, styles) {
  for (const { 0: text, index } of node.data.matchAll(VISIBLE)) {
    const start = block.text.length;
    block.text += text.replace(/[\r\n]/g, " ");
    block.pieces.push({ node, offset: index, start, end: block.text.length, styles });
  }
}

/** @param {Element} element */
function styleOf(element) {
  if (element.matches("span:not([class], [style])")) return [];
  return [element.localName === "a" ? `a ${element.getAttribute("href")}` : element.localName];
}
