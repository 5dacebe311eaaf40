/** @import { Checker, Finding } from "../client/equa.js" */

import { h } from "../client/dom.js";
import { attach } from "../client/equa.js";
import { copyToClipboard } from "./clipboard.js";
import * as draft from "./draft.js";
import { Panel } from "./panel.js";
import { keep, kept } from "./tab.js";
import { showVoices } from "./voices.js";
import { byId, language, offerChoice, say } from "./words.js";

/** A browser allows a copy only soon after a click, so the check is not awaited for longer. */
const COPY_WITHIN_MS = 2500;

const { fields } = draft;
const tokenInput = /** @type {HTMLInputElement} */ (byId("token"));
const panel = new Panel();
/** @type {Checker} */
let checker;
let article = "";
let token = kept("token") ?? "";
let copied = "";
let shownVersion = 0;

document.execCommand("defaultParagraphSeparator", false, "p");
draft.restore();
takeTokenFromLink();
offerChoice("language", navigator.language.startsWith("it") ? "it" : "en", (code) => {
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const [role, field] of Object.entries(fields)) field.ariaPlaceholder = field.ariaLabel = say(`page-${role}`);
  connect();
});

onhashchange = () => takeTokenFromLink() && connect();
byId("access").onsubmit = (event) => {
  event.preventDefault();
  keep("token", (token = tokenInput.value.trim()));
  connect();
};
byId("example").onclick = draft.fillWithExample;
byId("new").onclick = draft.startAnew;
byId("copy").onclick = copy;
byId("fix-all").onclick = () => checker.applySafeFixes();
byId("restore").onclick = () => checker.restoreDismissed();
byId("article").oninput = () => {
  remark();
  if (article !== draft.articleId()) connect();
};
fields.headline.onbeforeinput = () => panel.setWriting(true);
fields.headline.onblur = () => panel.setWriting(false);
for (const [at, field] of Object.values(fields).entries()) {
  const next = Object.values(fields)[at + 1];
  field.onpaste = (event) => void (draft.paste(event) && remark("page-left-out"));
  // Only the body has paragraphs.
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !next) return;
    event.preventDefault();
    next.focus();
  };
}
onpagehide = document.onvisibilitychange = draft.save;
onbeforeunload = (event) => {
  if (!draft.isEmpty() && draft.exported().html !== copied) event.preventDefault();
};

/** A link may carry the token in its fragment, which a browser never sends. */
function takeTokenFromLink() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return false;
  keep("token", (token = given));
  history.replaceState(null, "", location.pathname);
  return true;
}

function connect() {
  if (article !== draft.articleId()) panel.clear();
  article = draft.articleId();
  checker?.detach();
  checker = attach({ fields, article, token, language: language(), transact: draft.transact });
  checker.addEventListener("change", show);
  shownVersion = -1;
  show();
}

/** @param {string} [id] None takes the last remark away. */
function remark(id) {
  byId("remark").textContent = id ? say(id) : "";
  byId("copy").textContent = say("page-copy");
}

function show() {
  const { status, findings } = checker;
  const isEmpty = draft.isEmpty();
  document.body.dataset.blank = draft.blankRoles().join(" ");
  byId("status").className = status;
  byId("status").textContent = say(isEmpty && status === "checked" ? "page-ready" : `page-${status}`);
  byId("problem").textContent = status === "refused" && !token ? "" : checker.problem;
  byId("access").hidden = status !== "refused";
  byId("example").hidden = !isEmpty;
  byId("new").hidden = byId("copy").hidden = byId("glance").hidden = isEmpty;
  if (status === "checking") return;

  byId("count").textContent = byId("glance-count").textContent =
    status === "checked" && !isEmpty ? `${findings.length}` : "";
  showNotes(findings);
  byId("no-findings").hidden = findings.length > 0;
  byId("no-findings").textContent = say(status === "checked" && !isEmpty ? "page-clean" : "page-waiting");
  byId("fix-all").hidden = !findings.some(({ fixes }) => fixes[0]?.safety === "safe");
  byId("restore").hidden = checker.dismissed.length === 0;
  showScores();
}

/**
 * The buttons stay while the list is the same, so that none is taken from under the pointer or the focus.
 *
 * @param {Finding[]} findings
 */
function showNotes(findings) {
  const notes = findings.map(({ severity, text, message }, at) => {
    const onclick = () => checker.findings[at] && checker.reveal(checker.findings[at]);
    return h("li", {}, h("button", { className: severity, onclick }, h("b", {}, text), h("span", {}, message)));
  });
  const { children } = byId("findings");
  const isSame = notes.length === children.length && notes.every((note, at) => note.isEqualNode(children[at]));
  if (!isSame) byId("findings").replaceChildren(...notes);
}

async function showScores() {
  const [asked, version] = [checker, checker.status === "checked" ? checker.version : -1];
  if (version === shownVersion) return;
  shownVersion = version;
  // If it fails, the connection is lost, and the status says so.
  const reading = version < 0 ? undefined : await asked.responsibility().catch(() => undefined);
  if (asked !== checker) return;
  panel.show(reading ?? { summary: null, passages: [] });
  showVoices(reading?.voices);
}

/** Copies the article, unless a placeholder or another error would be published with it. */
async function copy() {
  checker.refresh();
  if (checker.status === "checking" && !checker.knownErrors().length) {
    await Promise.race([checker.errors().catch(() => {}), new Promise((stop) => setTimeout(stop, COPY_WITHIN_MS))]);
    checker.refresh();
  }
  const [error] = checker.knownErrors();
  if (error) {
    remark("page-copy-stopped");
    return checker.reveal(error);
  }
  // Without the server, the writer must still be able to take the text away.
  const [exported, isChecked] = [draft.exported(), checker.status === "checked"];
  if (!(await copyToClipboard(exported))) return remark("page-no-clipboard");
  copied = exported.html;
  remark(isChecked ? undefined : "page-copied-unchecked");
  byId("copy").textContent = say("page-copied");
}
