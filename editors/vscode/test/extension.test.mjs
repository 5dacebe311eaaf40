import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { Workbench } from "./workbench.mjs";

const LAWYER = "Ieri ha parlato l'avvocatessa Marta Neri.";
const MENDED = /Ieri\sha\sparlato\sl'avvocata\sMarta\sNeri\./;
const TOAST = ".notification-toast";
const code = new Workbench();

before(() =>
  code.start({
    "cronaca.md": readFileSync("test/cronaca.md"),
    "breve.txt": `🎉🎉 ${LAWYER}\r\n`,
    "pagina.html": `<p>${LAWYER}</p>\n`,
    "equa.toml": "# The desk's settings\n",
  }),
);
after(() => code.stop());
afterEach(async () => {
  await code.run("Notifications: Clear All Notifications");
  await code.run("View: Revert and Close Editor");
});

test("underlines an article, and sums it up in the status bar", async () => {
  await code.see(".squiggly-warning");
  await code.click(".statusbar-item-label", /equa: blame on alleged attacker [█░]{10}/);
  await code.click(".quick-input-list .monaco-list-row", "Marta Neri è stata uccisa dal marito");
  await code.see(".statusbar-item", "37 selected");
});

test("hover shows whom readers will blame", async () => {
  await code.open("cronaca.md");
  await code.pointAt("info");
  await code.see(".monaco-hover", "passive-violence");
  await code.see(".monaco-hover", /Whom\sreaders\swill\sblame/);
});

test("a quick fix after emoji gives «avvocata»", async () => {
  await code.open("breve.txt");
  await code.quickFix("avvocata");
  await code.see(".view-line", new RegExp(`^🎉🎉\\s${MENDED.source}$`));
  await code.seeNoWarning();
});

test("fix-all previews an untitled text, and changes it only when told to", async () => {
  await code.run("File: New Untitled Text File");
  await code.see(".tab.active", "Untitled");
  await code.page.keyboard.insertText(LAWYER);
  await code.see(".squiggly-warning");
  await code.run("equa: Preview All Safe Fixes");
  await code.see(".editor.modified .view-line", MENDED);
  await code.click(`${TOAST} .monaco-button`, "Cancel");
  await code.page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
  await code.see(".view-line", "avvocatessa");

  await code.run("equa: Preview All Safe Fixes");
  await code.click(`${TOAST} .monaco-button`, "Apply");
  await code.page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
  await code.see(".view-line", MENDED);
});

test("a preview is not applied to a text that has changed since", async () => {
  await code.open("breve.txt");
  await code.see(".squiggly-warning");
  await code.run("equa: Preview All Safe Fixes");
  await code.see(".editor.modified .view-line", MENDED);
  await code.open("breve.txt");
  await code.click(".view-line");
  await code.page.keyboard.insertText(" Poi è uscita.");
  await code.click(".tab", "safe fixes");
  await code.click(".editor-actions .codicon-check-all");
  await code.see(TOAST, "Nothing was applied");
  await code.page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
  await code.see(".view-line", /avvocatessa.*uscita/);
});

test("a setting takes effect at once, in HTML too", async () => {
  await code.open("pagina.html");
  await code.see(".squiggly-warning");
  code.configure({ "equa.rules": { "essa-suffix": "error" } });
  await code.see(".squiggly-error");
  code.configure({});
  await code.see(".squiggly-warning");
});

test("a server that cannot start says why, and comes back once mended", async () => {
  await code.open("breve.txt");
  code.configure({ "equa.server.path": "no-such-equa" });
  await code.see(TOAST, "equa is not checking your texts. The program no-such-equa cannot be started");
  await code.seeNoWarning();
  code.configure({ "equa.server.arguments": ["--models", "no-such-models"] });
  await code.see(TOAST, /equa is not checking your texts.*no-such-models/);
  assert.equal(await code.page.locator(TOAST).filter({ hasNotText: "equa is not checking" }).count(), 0);
  // Only the bundled library can satisfy this.
  code.configure({ "equa.server.arguments": ["--runtime", "onnxruntime"] });
  await code.see(".squiggly-warning");
});

test("after a restart, turning a rule off edits equa.toml", async () => {
  await code.open("breve.txt");
  await code.run("equa: Restart");
  await code.run("equa: Show Log");
  await code.see(".output-view .view-line", /bin\/equa\sserver/);
  await code.quickFix("Turn off essa-suffix");
  await code.seeNoWarning();
  assert.match(readFileSync(join(code.folder, "equa.toml"), "utf8"), /^essa-suffix = "off"$/m);
});
