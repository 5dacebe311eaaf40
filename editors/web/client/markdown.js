import { h } from "./dom.js";

/**
 * Renders what rule explanations use of Markdown: paragraphs, bold, italics and code.
 *
 * @param {string} markdown
 */
export function paragraphsOf(markdown) {
  const inline = (/** @type {string} */ part, /** @type {number} */ index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return h("strong", {}, part.slice(2, -2));
    return h(part.startsWith("`") ? "code" : "em", {}, part.slice(1, -1));
  };
  const paragraphs = markdown.trim().split(/\n{2,}/);
  return paragraphs.map((text) => h("p", {}, ...text.split(/(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`)/).map(inline)));
}
