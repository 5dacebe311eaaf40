import assert from "node:assert/strict";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { after, afterEach, before, test } from "node:test";
import { Workbench } from "./workbench.mjs";

const LAWYER = "Ieri ha parlato l'avvocatessa Marta Neri.";
const MENDED = /Ieri\sha\sparlato\sl'avvocata\sMarta\sNeri\./;
const TOAST = ".notification-toast";
const DESK = 'exclude = ["archivio.md"]\n';
const STATUS = ".statusbar-item-label";
const code = new Workbench();
const config = join(code.folder, "equa.toml");

before(() =>
  code.start({
    "cronaca.md": readFileSync("test/cronaca.md"),
    "breve.txt": `🎉🎉 ${LAWYER}\r\n`,
    "nota.txt": `${LAWYER}\n`,
    "pagina.html": `<p>${LAWYER}</p>\n`,
    "archivio.md": "Marta Neri è stata uccisa dal marito.\n",
    "titolo.md": "# Ieri sera Marta Neri è stata uccisa a coltellate\n\nIl marito è stato arrestato per l'omicidio.\n",
    "equa.toml": DESK,
  }),
);
after(() => code.stop());
afterEach(async () => {
  chmodSync(config, 0o644);
  writeFileSync(config, DESK);
  await code.run("Notifications: Clear All Notifications");
  await code.run("View: Revert and Close Editor");
});

test("underlines an article, and sums it up in the status bar", async () => {
  await code.see(".squiggly-warning");
  await code.see(STATUS, "women: 3/4 named, 1/1 quoted");
  const summary = await code.see(STATUS, /equa: blame on alleged attacker [█░]{10}/);
  await summary.hover();
  await code.see(".monaco-hover", /^Line 7\. Try: .+With the passive.+Whom readers will blame: /s);
  await summary.click();
  await code.click(".quick-input-list .monaco-list-row", "Marta Neri è stata uccisa dal marito");
  await code.see(".statusbar-item", "37 selected");
});

test("hover says what to do, and then whom readers will blame", async () => {
  await code.open("cronaca.md");
  await code.pointAt("info");
  await code.see(".monaco-hover", "passive-violence");
  await code.see(".monaco-hover", /Try: .+Whom\sreaders\swill\sblame/s);
  if (process.env.EQUA_SCREENSHOT) await code.page.screenshot({ path: process.env.EQUA_SCREENSHOT });
});

test("a quick fix after emoji gives «avvocata»", async () => {
  await code.open("breve.txt");
  await code.quickFix("avvocata");
  await code.see(".view-line", new RegExp(`^🎉🎉\\s${MENDED.source}$`));
  await code.seeNoWarning();
});

test("fix-all previews an untitled text, and changes it only when told to", async () => {
  await code.run("File: New Untitled Text File");
  await code.see(".monaco-editor.focused[data-uri^=untitled]");
  await code.page.keyboard.insertText(LAWYER);
  await code.see(".squiggly-warning");
  await code.run("equa: Preview All Safe Fixes");
  await code.see(".editor.modified .view-line", MENDED);
  await code.click(`${TOAST} .monaco-button`, "Cancel");
  await code.seeNo(".monaco-diff-editor");
  await code.see(".view-line", "avvocatessa");

  await code.run("equa: Preview All Safe Fixes");
  await code.click(`${TOAST} a`, "Apply");
  await code.seeNo(".monaco-diff-editor");
  await code.see(".view-line", MENDED);
  await code.see(TOAST, "No finding needs your choice");
});

test("fix-all says how many findings are left, and its question goes with its preview", async () => {
  await code.open("cronaca.md");
  await code.run("equa: Preview All Safe Fixes");
  await code.see(TOAST, "Apply these fixes");
  await code.run("View: Close Editor");
  await code.seeNo(TOAST, "Apply these fixes");

  await code.run("equa: Preview All Safe Fixes");
  await code.click(".editor-actions .codicon-check-all");
  await code.see(TOAST, "Findings that need your choice: 1.");
  await code.seeNo(TOAST, "Apply these fixes");
});

test("the status bar follows the text, its language mode and equa.toml", async () => {
  await code.open("archivio.md");
  await code.click(STATUS, "equa: not checked");
  await code.see(TOAST, "equa.toml excludes it");
  writeFileSync(config, "");
  await code.see(STATUS, "blame on alleged attacker");
  await code.click(".view-line");
  await code.page.keyboard.press("Control+A");
  await code.page.keyboard.insertText("Piove.");
  await code.see(STATUS, /^equa$/);
  await code.run("Change Language Mode");
  await (await code.see(".quick-input-box input")).fill("Diff");
  await code.click(".quick-input-list .label-name", "Diff");
  await code.seeNo(STATUS, "equa");
});

test("one finding of a plain text is dismissed, and stays so as she types", async () => {
  await code.open("nota.txt");
  await code.quickFix("Leave just this one");
  await code.seeNoWarning();
  await code.page.keyboard.press("Control+Home");
  await code.page.keyboard.insertText("Poi è arrivata la vigilessa Anna Bardi. ");
  await code.see(".squiggly-warning");
  assert.equal(await code.page.locator(".squiggly-warning").count(), 1);
});

test("a fix leaves its placeholder selected, for her to type over", async () => {
  await code.open("titolo.md");
  await code.quickFix("⟦");
  await code.see(".statusbar-item", /\d+ selected/);
  await code.page.keyboard.insertText("Luca Bardi");
  await code.see(".view-line", /^[^⟦⟧]*Luca\sBardi[^⟦⟧]*$/);
});

test("a mistake in equa.toml is underlined, opened from its message, and forgotten once mended", async () => {
  await code.open("breve.txt");
  writeFileSync(config, `${DESK}profil = "strict"\n`);
  await code.see(TOAST, "equa.toml has a mistake on line 2");
  await code.click(`${TOAST} a`, "Open equa.toml");
  await code.see(".tab.active", "equa.toml");
  await code.see(".squiggly-error");
  writeFileSync(config, DESK);
  await code.seeNo(TOAST, "has a mistake");
  await code.seeNo(".squiggly-error");
});

test("a choice that a read-only equa.toml cannot keep is refused aloud", async () => {
  await code.open("breve.txt");
  chmodSync(config, 0o444);
  await code.quickFix("Turn off");
  await code.see(TOAST, /Your choice was not saved.*read-only/);
});

test("a rule that her own settings set is turned off there", async () => {
  await code.open("breve.txt");
  code.configure({ "equa.rules": { "essa-suffix": "error" } });
  await code.quickFix(/Turn off.*only for me/, "error");
  await code.seeNo(".squiggly-error");
  assert.match(code.ownSettings(), /"essa-suffix": ?"off"/);
  assert.equal(readFileSync(config, "utf8"), DESK);
  code.configure({});
  await code.see(".squiggly-warning");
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
  await code.seeNo(".monaco-diff-editor");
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
  await code.see(TOAST, "equa is not checking your texts. The program no-such-equa was not found");
  await code.seeNoWarning();
  code.configure({ "equa.server.arguments": ["--models", "no-such-models"] });
  await code.see(TOAST, /equa is not checking your texts.*no-such-models/);
  assert.equal(await code.page.locator(TOAST).filter({ hasNotText: "equa is not checking" }).count(), 0);
  // Only the bundled library can satisfy this.
  code.configure({ "equa.server.arguments": ["--runtime", "onnxruntime"] });
  await code.see(".squiggly-warning");
  await code.seeNo(TOAST, "equa is not checking");
});

test("after a restart, turning a rule off edits equa.toml", async () => {
  await code.open("breve.txt");
  await code.run("equa: Restart");
  await code.run("equa: Show Log");
  await code.see(".output-view .view-line", /bin\/equa\sserver/);
  await code.quickFix(/Turn off.*for everyone/);
  await code.seeNoWarning();
  assert.match(readFileSync(config, "utf8"), /^essa-suffix = "off"$/m);
});
