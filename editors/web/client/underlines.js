/** @import { Finding } from "./findings.js" */

import { adoptStyles, windowOf } from "./dom.js";

/** Each level has its own line as well as its own colour. */
const LEVELS = {
  error: { line: "wavy", colour: "#d92d20", tint: "30" },
  warning: { line: "solid", colour: "#dd7a0b", tint: "24" },
  info: { line: "dashed", colour: "#3b82c4", tint: "1c" },
  hint: { line: "dotted", colour: "#8a857c", tint: "1c" },
};
// Some browsers draw no line from the shorthand, and older ones none at all: those show the tint.
const CSS = Object.entries(LEVELS).map(
  ([level, { line, colour, tint }]) => `::highlight(equa-${level}) {
    text-decoration-line: underline; text-decoration-style: ${line}; text-decoration-color: ${colour};
    text-decoration-thickness: max(2px, 0.07em); text-underline-offset: 0.16em; background-color: ${colour}${tint};
  }`,
);

/** @type {WeakSet<Document>} */
const styled = new WeakSet();

/**
 * Underlines findings without touching the DOM.
 *
 * @param {Finding[]} findings
 * @returns {() => void} Takes those underlines away, and no other checker's.
 */
export function underline(findings) {
  const erasers = findings.map(({ element, severity, range }) => {
    const highlight = element && range && highlightFor(element, `equa-${severity}`)?.add(range);
    return () => range && highlight?.delete(range);
  });
  return () => erasers.forEach((erase) => erase());
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
function highlightFor(element, name) {
  const realm = windowOf(element);
  const { highlights } = realm.CSS;
  if (!highlights) return undefined;
  if (!styled.has(realm.document)) adoptStyles(realm.document, `@layer equa {${CSS.join("")}}`, realm);
  styled.add(realm.document);
  if (!highlights.has(name)) highlights.set(name, new realm.Highlight());
  return highlights.get(name);
}
