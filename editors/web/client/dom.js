/**
 * Makes an element. Strings become text nodes, so a draft can never become markup.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The window of a node, which may be that of an editor's frame.
 *
 * @param {Node} node
 */
export function windowOf(node) {
  return node.ownerDocument?.defaultView ?? window;
}

/**
 * Where to put what floats over a field. All that lies outside a modal dialog is inert.
 *
 * @param {Element | null | undefined} field
 */
export function layerOf(field) {
  return (field && (windowOf(field).frameElement ?? field).closest("dialog[open]")) ?? document.body;
}

/**
 * Adds styles without a `<style>` element, which a strict content security policy forbids.
 *
 * @param {Document | ShadowRoot} root
 * @param {string} css
 * @param {typeof globalThis} realm The window that `root` belongs to.
 * @returns {() => void} Takes them away again.
 */
export function adoptStyles(root, css, realm) {
  const sheet = new realm.CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet));
}

/**
 * A change in length or in a score, always with its sign.
 *
 * @param {number} value
 * @param {string} language
 * @param {number} [decimals]
 */
export function signed(value, language, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(language, { signDisplay: "exceptZero", ...digits }).replace("-", "−");
}
