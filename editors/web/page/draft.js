/**
 * The article on the page: what is pasted in, copied out, and kept over a reload.
 *
 * @import { Role } from "../client/article.js"
 * @import { Paragraph } from "./paragraphs.js"
 */

import { h } from "../client/dom.js";
import { undoable } from "../client/history.js";
import { layOut } from "./layout.js";
import { fromDom, fromText, inline, LEFT_OUT, parse, textOf, toDom, unwrapped } from "./paragraphs.js";
import { keep, kept } from "./tab.js";
import { byId, say } from "./words.js";

/** HTML with none of these says no more than its plain text, which shows better where lines were wrapped. */
const MARKUP = "a, b, blockquote, em, h1, h2, h3, h4, i, li, s, strong, sub, sup, u, [style*=font-]";

export const fields = {
  kicker: byId("kicker"),
  headline: byId("headline"),
  standfirst: byId("standfirst"),
  body: byId("body"),
};
const roles = /** @type {Role[]} */ (Object.keys(fields));

/** It stands among the fields, so that an undo which brings an article back brings its dismissals too. */
export function articleId() {
  return byId("article-id").textContent ?? "";
}

export function blankRoles() {
  return roles.filter((role) => !fields[role].textContent?.trim());
}

export function isEmpty() {
  return blankRoles().length === roles.length;
}

/** @param {() => void} change One step of undo, whatever fields it touches. */
export function transact(change) {
  undoable(byId("article"), change);
}

export function exported() {
  const paragraphs = roles.flatMap((role) =>
    fromDom(fields[role]).map((paragraph) => (role === "headline" ? { ...paragraph, tag: "h1" } : paragraph)),
  );
  return { text: paragraphs.map(textOf).join("\n\n"), html: htmlOf(toDom(paragraphs)) };
}

export function save() {
  const html = roles.map((role) => [role, fields[role].getHTML()]);
  keep("draft", JSON.stringify({ id: articleId(), ...Object.fromEntries(html) }));
}

export function restore() {
  const { id, ...html } = JSON.parse(kept("draft") ?? "{}");
  fill((role) => fromDom(parse(html[role] ?? "")), id);
}

export function startAnew() {
  replace(() => []);
}

export function fillWithExample() {
  replace((role) => unwrapped(fromText(say(`page-example-${role}`))));
}

/**
 * A whole article, pasted on the empty page, is shared out among the fields.
 *
 * @param {ClipboardEvent} event
 * @returns {boolean} Whether something was left out.
 */
export function paste(event) {
  event.preventDefault();
  const [html, text] = ["text/html", "text/plain"].map((type) => event.clipboardData?.getData(type) ?? "");
  const source = parse(html);
  const paragraphs = unwrapped(source.querySelector(MARKUP) || !text ? fromDom(source) : fromText(text));
  if (isEmpty() && paragraphs.length > 1) {
    const parts = layOut(paragraphs);
    replace((role) => parts[role]);
  } else if (paragraphs.length) {
    const isInBody = paragraphs.length > 1 && event.currentTarget === fields.body;
    // A few words pasted into a sentence keep the spaces around them.
    const [before, after] = [/^ /, / $/].map((space) => (space.test(text) ? " " : ""));
    const nodes = isInBody ? toDom(paragraphs) : [before, ...onOneLine(paragraphs), after];
    document.execCommand("insertHTML", false, htmlOf(nodes));
  }
  return source.querySelector(LEFT_OUT) !== null;
}

/** @param {(role: Role) => Paragraph[]} paragraphsOf */
function replace(paragraphsOf) {
  fields.body.focus({ preventScroll: true });
  transact(() => fill(paragraphsOf));
  fields.body.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

/** @param {(role: Role) => Paragraph[]} paragraphsOf */
function fill(paragraphsOf, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
  byId("article-id").textContent = id;
  for (const role of roles) fields[role].replaceChildren(...(role === "body" ? toDom : onOneLine)(paragraphsOf(role)));
}

/** @param {Paragraph[]} paragraphs */
function onOneLine(paragraphs) {
  return inline(paragraphs.flatMap(({ runs }, at) => (at ? [{ text: " " }, ...runs] : runs)));
}

/** @param {(Node | string)[]} nodes */
function htmlOf(nodes) {
  return h("div", {}, ...nodes).getHTML();
}
