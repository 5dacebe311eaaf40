/** @import { Checker } from "../../web/client/equa.js" */

import { attach } from "../../web/client/equa.js";
import { Panel, useNews } from "./panel.js";
import { StoredField } from "./stored-field.js";
import { blockStore, postStore } from "./stores.js";
import { canvasView, textareaView } from "./views.js";

const { createElement: h, Fragment, useEffect } = wp.element;
const { words } = equaConfig;

/** @type {Record<string, (changed: () => void) => StoredField>} */
const fields = {
  headline: (changed) =>
    new StoredField(
      postStore("title"),
      canvasView(".editor-post-title", (_, title) => title, changed),
      changed,
    ),
  standfirst: (changed) =>
    new StoredField(postStore("excerpt"), textareaView(".editor-post-excerpt textarea", changed), changed),
  body: (changed) => new StoredField(blockStore(), canvasView(".is-root-container", blockElement, changed), changed),
};

export function startInBlockEditor() {
  const checker = attach({ ...equaConfig, fields });
  // They moved from one package to the other in WordPress 6.6.
  const { PluginPrePublishPanel, PluginSidebar } = wp.editor.PluginSidebar ? wp.editor : wp.editPost;
  const render = () =>
    h(
      Fragment,
      null,
      h(PluginSidebar, { name: "equa", title: "equa" }, h(Panel, { checker })),
      h(PluginPrePublishPanel, { title: "equa", initialOpen: true }, h(Panel, { checker, showsBlame: false })),
      h(Watch, { checker }),
    );
  wp.plugins.registerPlugin("equa", { icon: "editor-spellcheck", render });
}

/**
 * @param {string} clientId
 * @param {HTMLElement} list
 */
function blockElement(clientId, list) {
  return list.ownerDocument.getElementById(`block-${clientId}`);
}

/**
 * Tells of a server that is away, and keeps an error from being published.
 *
 * @param {{checker: Checker}} props
 */
function Watch({ checker }) {
  useNews(checker);
  const isAway = ["failed", "offline", "refused"].includes(checker.status);
  useNotice("equa-away", "warning", isAway ? `${words.away} ${checker.problem}`.trim() : "");

  // The lock stops drafts too, so it is on only when the next save may publish.
  const mayPublish = wp.data.useSelect(isAboutToPublish, []);
  const [error] = mayPublish ? checker.knownErrors() : [];
  const show = () => {
    layout(wp.data.dispatch, "closePublishSidebar")();
    const [first] = checker.knownErrors();
    if (first) checker.reveal(first);
  };
  useNotice("equa-locked", "error", error ? `${words.locked} ${error.message}` : "", show);
  const isLocked = Boolean(error);
  useEffect(() => {
    wp.data.dispatch("core/editor")[isLocked ? "lockPostSaving" : "unlockPostSaving"]("equa");
  }, [isLocked]);
  return null;
}

/** @param {(store: string) => any} select */
function isAboutToPublish(select) {
  const editor = select("core/editor");
  const isPublic = ["future", "private", "publish"].includes(editor.getEditedPostAttribute("status"));
  return isPublic || !editor.isPublishSidebarEnabled() || layout(select, "isPublishSidebarOpened")();
}

/**
 * A selector or an action that moved from one store to the other in WordPress 6.6.
 *
 * @param {(store: string) => any} of
 * @param {string} name
 */
function layout(of, name) {
  return of("core/editor")[name] ?? of("core/edit-post")[name];
}

/**
 * @param {string} id
 * @param {"error" | "warning"} level
 * @param {string} message Empty for no notice.
 * @param {() => void} [onClick]
 */
function useNotice(id, level, message, onClick) {
  useEffect(() => {
    if (!message) return undefined;
    const notices = wp.data.dispatch("core/notices");
    notices.createNotice(level, message, {
      id,
      isDismissible: !onClick,
      actions: onClick ? [{ label: words.show, onClick }] : [],
    });
    return () => notices.removeNotice(id);
  }, [message]);
}
