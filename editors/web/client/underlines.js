/** @import { Finding } from "./findings.js" */

import { adoptStyles, windowOf } from "./dom.js";

// Each level has its own line as well as its own colour.
const CSS = `
::highlight(equa-error), ::highlight(equa-warning), ::highlight(equa-info), ::highlight(equa-hint) {
  text-underline-offset: 0.16em;
}
::highlight(equa-error) { text-decoration: underline wavy #d92d20 2px; background-color: #d92d2030 }
::highlight(equa-warning) { text-decoration: underline solid #dd7a0b max(2.5px, 0.08em) }
::highlight(equa-info) { text-decoration: underline dashed #3b82c4 max(2px, 0.07em) }
::highlight(equa-hint) { text-decoration: underline dotted #8a857c 2px }`;

/** @type {WeakSet<Document>} */
const styled = new WeakSet();

/**
 * Underlines findings without touching the DOM.
 *
 * @param {Finding[]} findings
 * @returns {() => void} Takes those underlines away, and no other checker's.
 */
export function underline(findings) {
  const drawn = findings.map(({ element, severity, range }) => ({
    highlight: highlightFor(element, `equa-${severity}`)?.add(range),
    range,
  }));
  return () => drawn.forEach(({ highlight, range }) => highlight?.delete(range));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
function highlightFor(element, name) {
  const realm = windowOf(element);
  const { highlights } = realm.CSS;
  if (!highlights) return undefined;
  if (!styled.has(realm.document)) adoptStyles(realm.document, `@layer equa {${CSS}}`, realm);
  styled.add(realm.document);
  if (!highlights.has(name)) highlights.set(name, new realm.Highlight());
  return highlights.get(name);
}
