/** @import { Checker, Finding } from "../client/equa.js" */

import { h } from "../client/dom.js";
import { attach } from "../client/equa.js";
import { fields, fillWithExample, pasteArticle, wholeText } from "./draft.js";
import { Panel } from "./panel.js";
import { byId, language, offerChoice, say } from "./words.js";

const tokenInput = /** @type {HTMLInputElement} */ (byId("token"));
const panel = new Panel();
/** @type {Checker} */
let checker;
let hasConnected = false;
let copied = "";

// A link may carry the token in its fragment, which a browser never sends.
tokenInput.value = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
history.replaceState(null, "", location.pathname);

offerChoice("language", navigator.language.startsWith("it") ? "it" : "en", (code) => {
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const [role, field] of Object.entries(fields)) field.placeholder = field.ariaLabel = say(`page-${role}`);
  connect();
});

byId("access").onsubmit = (event) => {
  event.preventDefault();
  connect();
};
byId("example").onclick = () => {
  fillWithExample();
  checker.refresh();
};
byId("copy").onclick = copy;
byId("fix-all").onclick = () => checker.applySafeFixes();
byId("restore").onclick = () => checker.restoreDismissed();
fields.headline.onfocus = () => panel.markHeadline();
for (const field of Object.values(fields)) field.onpaste = pasteArticle;
// The draft is stored nowhere, so leaving loses it.
onbeforeunload = (event) => {
  if (wholeText() && wholeText() !== copied) event.preventDefault();
};

function connect() {
  checker?.detach();
  checker = attach({ fields, language: language(), token: tokenInput.validity.valid ? tokenInput.value.trim() : "" });
  checker.addEventListener("change", show);
  show();
}

function show() {
  const { status, findings } = checker;
  const isEmpty = !wholeText();
  hasConnected ||= status === "checking";
  byId("status").className = status;
  byId("status").textContent = say(isEmpty && status === "checked" ? "page-ready" : `page-${status}`);
  byId("problem").textContent = checker.problem;
  // A browser does not tell a refused token from a server that is down.
  byId("access").hidden = hasConnected || status !== "offline";
  byId("example").hidden = !isEmpty;
  byId("copy").hidden = byId("glance").hidden = isEmpty;
  byId("copy").textContent = say("page-copy");
  if (status === "checking") return;

  byId("count").textContent = byId("glance-count").textContent =
    status === "checked" && !isEmpty ? `${findings.length}` : "";
  byId("findings").replaceChildren(...findings.map(noteOf));
  byId("no-findings").hidden = findings.length > 0;
  byId("no-findings").textContent = say(status === "checked" && !isEmpty ? "page-clean" : "page-waiting");
  byId("fix-all").hidden = !findings.some(({ fixes }) => fixes[0]?.safety === "safe");
  byId("restore").hidden = checker.dismissed.length === 0;
  if (status !== "checked") panel.show({ summary: null, passages: [] });
  // If it fails, the connection is lost, and the status says so.
  else
    checker.responsibility().then(
      (reading) => panel.show(reading),
      () => {},
    );
}

/** @param {Finding} finding */
function noteOf(finding) {
  const properties = { className: finding.severity, onclick: () => checker.reveal(finding) };
  return h("li", {}, h("button", properties, h("b", {}, finding.text), h("span", {}, finding.message)));
}

/** Copies the article, unless a placeholder or another error would be published with it. */
async function copy() {
  // Without the server, the writer must still be able to take the text away.
  const [error] = await checker.errors().catch(() => []);
  if (error) return checker.reveal(error);
  try {
    await navigator.clipboard.writeText(wholeText());
    copied = wholeText();
    byId("copy").textContent = say("page-copied");
  } catch {
    byId("problem").textContent = say("page-no-clipboard");
  }
}
