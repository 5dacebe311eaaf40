/**
 * The block editor's title, excerpt and blocks.
 *
 * @import { Entry, Store } from "./stored-field.js"
 */

import { isSoundHtml } from "./stored-field.js";

/** They hold no prose. */
const SKIPPED = ["core/code", "core/missing", "core/preformatted", "core/shortcode"];
const QUOTES = ["core/pullquote", "core/quote"];
const HTML_SOURCES = ["html", "raw", "rich-text"];

const editor = () => wp.data.select("core/editor");
const blockEditor = () => wp.data.select("core/block-editor");

/**
 * @param {"title" | "excerpt"} name
 * @returns {Store}
 */
export function postStore(name) {
  const revision = () => String(editor().getEditedPostAttribute(name) ?? "");
  return {
    revision,
    // Some versions keep a title as HTML and others as text.
    entries: () => [{ id: name, value: revision(), isPlain: name === "excerpt" || !isSoundHtml(revision()) }],
    write: (values) => wp.data.dispatch("core/editor").editPost({ [name]: values.get(name) }),
    subscribe: wp.data.subscribe,
  };
}

/** @returns {Store} An entry's id is its block's, then the path to its attribute. */
export function blockStore() {
  return {
    revision: () => blockEditor().getBlocks(contentRoot()),
    entries: () => entriesUnder(contentRoot(), undefined),
    write(values) {
      /** @type {Record<string, object>} */
      const updates = {};
      for (const [id, value] of values) {
        const [clientId, key, ...path] = id.split("/");
        const attributes = { ...blockEditor().getBlockAttributes(clientId), ...updates[clientId] };
        updates[clientId] = { ...updates[clientId], [key]: withValue(attributes[key], path, value) };
      }
      const actions = wp.data.dispatch("core/block-editor");
      // Changes to one attribute are otherwise merged into a step with the typing before and after them.
      actions.__unstableMarkLastChangeAsPersistent?.();
      actions.updateBlockAttributes(Object.keys(updates), updates, true);
      actions.__unstableMarkLastChangeAsPersistent?.();
    },
    subscribe: wp.data.subscribe,
  };
}

/** Where the site's template is shown around the post, the post is one block of it. */
function contentRoot() {
  const showsTemplate = (editor().getRenderingMode?.() ?? "post-only") !== "post-only";
  return (showsTemplate && blockEditor().getBlocksByName("core/post-content")[0]) || "";
}

/**
 * @param {string} parent
 * @param {string | undefined} outerTag
 * @returns {Entry[]}
 */
function entriesUnder(parent, outerTag) {
  return blockEditor()
    .getBlockOrder(parent)
    .flatMap((/** @type {string} */ clientId) => {
      const [name, attributes] = [blockEditor().getBlockName(clientId), blockEditor().getBlockAttributes(clientId)];
      if (SKIPPED.includes(name)) return [];
      if (name === "core/separator") return [{ id: clientId, value: "<hr>" }];
      const tag = QUOTES.includes(name) ? "blockquote" : outerTag;
      const own = stringsIn(attributes, wp.blocks.getBlockType(name)?.attributes, clientId).map(({ id, value }) => ({
        id,
        value,
        tag: id.endsWith("/citation")
          ? outerTag
          : (tag ?? (name === "core/heading" ? `h${attributes.level}` : undefined)),
        obstacle: obstacleTo(clientId, name),
      }));
      const inner = entriesUnder(clientId, tag);
      // A quotation's source, and a gallery's caption, come after what the block holds.
      const follows = (/** @type {Entry} */ { id }) => /\/(caption|citation)$/.test(id);
      return [...own.filter((entry) => !follows(entry)), ...inner, ...own.filter(follows)];
    });
}

/**
 * The rich text among a block's attributes, which may lie in rows and cells.
 *
 * @param {any} values
 * @param {Record<string, any> | undefined} definitions
 * @param {string} path
 * @returns {{id: string, value: string}[]}
 */
function stringsIn(values, definitions, path) {
  return Object.entries(definitions ?? {}).flatMap(([key, { source, query }]) => {
    const [value, id] = [values?.[key], `${path}/${key}`];
    if (source === "query") return [...(value ?? [])].flatMap((item, at) => stringsIn(item, query, `${id}/${at}`));
    return HTML_SOURCES.includes(source) && value ? [{ id, value: String(value) }] : [];
  });
}

/**
 * @param {string} clientId
 * @param {string} name
 * @returns {Entry["obstacle"]}
 */
function obstacleTo(clientId, name) {
  // An invalid block is saved as it was loaded, and HTML written by hand would not come back as written.
  if (name === "core/html" || !blockEditor().isBlockValid(clientId)) return "unsupported";
  return blockEditor().getBlockEditingMode?.(clientId) === "disabled" ? "readOnly" : undefined;
}

/**
 * @param {any} old
 * @param {string[]} path
 * @param {string} value
 * @returns {unknown}
 */
function withValue(old, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(Array.isArray(old) ? [] : {}, old, { [key]: withValue(old[key], rest, value) });
}
