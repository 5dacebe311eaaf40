/**
 * The little markup that a draft may have. All that comes in or goes out is rebuilt from it.
 *
 * @typedef {{text: string, href?: string, isBold?: boolean, isItalic?: boolean, tags?: string[]}} Run
 * @typedef {{tag: string, runs: Run[], followsGap?: boolean}} Paragraph Its tag is `p`, a heading, `blockquote`, or `ul` or `ol` for an item.
 */

import { h } from "../client/dom.js";
import { BLOCKS } from "../client/prose.js";
import { continuations } from "../client/wrapping.js";

const OWN_TAG = "blockquote, h1, h2, h3, h4, h5, h6, ol, ul";
const KEPT_AS_THEY_ARE = "s, sub, sup, u";
const UNSEEN = "head, script, style, svg, template, [hidden]";
const SAFE_LINK = /^(https?:|mailto:|tel:|[^:]*([/?#]|$))/i;
/** What a draft has no room for. */
export const LEFT_OUT = "audio, iframe, img, object, table, video";

/**
 * @param {string} text
 * @returns {Paragraph[]} One for each line.
 */
export function fromText(text) {
  const lines = [...text.replace(/\r\n?/g, "\n").matchAll(/(\n\s*\n)?([^\n]*\S[^\n]*)/g)];
  return lines.map(([, gap, line]) => ({ tag: "p", runs: [{ text: line.trim() }], followsGap: Boolean(gap) }));
}

/**
 * Joins the lines of a text that was wrapped, as by e-mail or in a PDF.
 *
 * @param {Paragraph[]} lines
 */
export function unwrapped(lines) {
  const continues = continuations(lines.map(textOf), true);
  /** @type {Paragraph[]} */
  const paragraphs = [];
  for (const [at, line] of lines.entries()) {
    const last = paragraphs.at(-1);
    const isWrap = continues[at] && !line.followsGap && last?.tag === "p" && line.tag === "p";
    if (isWrap) last.runs = tidy([...last.runs, { text: " " }, ...line.runs]);
    else paragraphs.push({ ...line });
  }
  return paragraphs;
}

/** @param {string} html */
export function parse(html) {
  // Such a document loads nothing and runs nothing.
  return new DOMParser().parseFromString(html, "text/html").body;
}

/** @param {HTMLElement} root */
export function fromDom(root) {
  /** @type {Paragraph[]} */
  const paragraphs = [];
  /** @type {Paragraph | undefined} */
  let open;

  const visit = (/** @type {Node} */ node, /** @type {string} */ tag, /** @type {Omit<Run, "text">} */ look) => {
    const write = (/** @type {string} */ text) =>
      (open ??= paragraphs[paragraphs.push({ tag, runs: [] }) - 1]).runs.push({ ...look, text });
    if (node instanceof Text) write(node.data.replace(/[ \t\r\n]+/g, " "));
    if (!(node instanceof HTMLElement) || node.matches(UNSEEN)) return;
    if (node.localName === "br") {
      if (open?.runs.findLast((run) => run.text !== " ")?.text === "\n") open = undefined;
      else write("\n");
    }
    const isBlock = node.matches(`${BLOCKS}, ${OWN_TAG}, hr, pre`);
    if (isBlock) open = undefined;
    for (const child of node.childNodes) visit(child, node.matches(OWN_TAG) ? node.localName : tag, lookIn(node, look));
    if (isBlock) open = undefined;
  };
  for (const child of root.childNodes) visit(child, "p", {});
  return paragraphs.map(({ tag, runs }) => ({ tag, runs: tidy(runs) })).filter(({ runs }) => runs.length);
}

/** @param {Paragraph[]} paragraphs */
export function toDom(paragraphs) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const { tag, runs } of paragraphs) {
    const isItem = tag === "ul" || tag === "ol";
    if (!isItem || blocks.at(-1)?.localName !== tag) blocks.push(document.createElement(tag));
    blocks.at(-1)?.append(...(isItem ? [h("li", {}, ...inline(runs))] : inline(runs)));
  }
  return blocks;
}

/** @param {Run[]} runs */
export function inline(runs) {
  /** @type {(HTMLElement | string)[]} */
  const nodes = [];
  for (const [at, { text, href, isBold, isItalic, tags = [] }] of runs.entries()) {
    /** @type {HTMLElement | string} */
    let node = text === "\n" ? h("br") : text;
    for (const tag of [...tags, ...(isItalic ? ["em"] : []), ...(isBold ? ["strong"] : [])]) {
      node = h(/** @type {"em"} */ (tag), {}, node);
    }
    const last = nodes.at(-1);
    if (href && href === runs[at - 1]?.href && last instanceof HTMLElement) last.append(node);
    else nodes.push(href ? h("a", { href }, node) : node);
  }
  return nodes;
}

/** @param {Paragraph} paragraph */
export function textOf({ runs }) {
  return runs.map((run) => run.text).join("");
}

/**
 * Word processors say with styles what the web says with tags.
 *
 * @param {HTMLElement} element
 * @param {Omit<Run, "text">} outer
 */
function lookIn(element, outer) {
  const { fontWeight, fontStyle } = element.style;
  const href = element.localName === "a" ? element.getAttribute("href")?.trim() : undefined;
  const isHeavy = fontWeight.startsWith("bold") || Number(fontWeight) >= 600;
  return {
    href: href && SAFE_LINK.test(href) ? href : outer.href,
    isBold: fontWeight ? isHeavy && !element.matches(OWN_TAG) : outer.isBold || element.matches("b, strong"),
    isItalic: fontStyle ? fontStyle !== "normal" : outer.isItalic || element.matches("em, i"),
    tags: [...(outer.tags ?? []), ...(element.matches(KEPT_AS_THEY_ARE) ? [element.localName] : [])],
  };
}

/**
 * Joins the runs that look alike, and drops the spaces that a browser would not show.
 *
 * @param {Run[]} runs
 */
function tidy(runs) {
  const lookOf = (/** @type {Run} */ run) => `${run.href} ${!run.isBold} ${!run.isItalic} ${run.tags ?? ""}`;
  /** @type {Run[]} */
  const joined = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const text = !last ? run.text.trimStart() : /[ \n]$/.test(last.text) ? run.text.replace(/^ /, "") : run.text;
    if (last && ![text, last.text].includes("\n") && lookOf(last) === lookOf(run)) last.text += text;
    else if (text) joined.push({ ...run, text });
  }
  for (let last; (last = joined.at(-1)) && !(last.text = last.text.trimEnd());) joined.pop();
  return joined;
}
