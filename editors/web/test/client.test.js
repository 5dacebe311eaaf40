/* global attach, checker, editor, startCodeMirror, startTiptap, tinymce */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startCms } from "./cms.js";
import {
  clickUnderlined,
  LAWYER,
  MINISTER,
  MINISTER_MENDED,
  newTab,
  startBrowser,
  startServer,
  TOKEN,
  underlined,
} from "./harness.js";

let browser, cms, server;
const serve = (port) => startServer(["--allow-origin", cms.url, "--max-message-size", "50000"], port);

before(async () => {
  cms = await startCms();
  [browser, server] = await Promise.all([startBrowser(), serve()]);
});
after(() => Promise.all([browser?.close(), server?.stop(), cms.stop()]));

async function openCms(page, query = "") {
  await page.goto(`${cms.url}/index.html${query}`);
  const load = async ([url, token]) => {
    const equa = await import(`${url}/client/equa.js`);
    window.attach = (fields, options) => void (window.checker = equa.attach({ fields, token, ...options }));
  };
  await page.evaluate(load, [server.url, TOKEN]);
  return page;
}

async function openForm(page, body, headline = "") {
  await openCms(page, "?strict");
  await page.fill("#headline", headline);
  await page.fill("#body", body);
  await page.evaluate(() => attach({ headline: document.forms[0].headline, body: document.forms[0].body }));
  await status(page, "checked");
  return page;
}

async function openEditable(page, html) {
  await openCms(page);
  await page.locator("#editor").evaluate((body, innerHTML) => {
    Object.assign(body, { contentEditable: true, innerHTML });
    attach({ body });
  }, html);
  await status(page, "checked");
  return page;
}

const status = (page, wanted) => page.waitForFunction((wanted) => checker.status === wanted, wanted);
const rules = (page) => page.evaluate(() => checker.findings.map(({ field, rule }) => `${field} ${rule}`));
const firstFix = (page) => page.getByRole("dialog").locator(".fix").first();

test("a textarea's fix changes only its words, and one undo takes it back", async (t) => {
  const opening = "😀 Rossi & figli, <b> &amp; 1 < 2. ";
  const page = await openForm(await newTab(t, browser), `Roma.\n\n${opening}${MINISTER}\n`);
  await clickUnderlined(page, "ministro");
  await firstFix(page).click();
  assert.equal(await page.inputValue("#body"), `Roma.\n\n${opening}${MINISTER_MENDED}\n`);
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#body"), `Roma.\n\n${opening}${MINISTER}\n`);
});

test("an underline lies on its words in a scrolled textarea and in an input", async (t) => {
  const body = `${"Il consiglio comunale si riunisce oggi per discutere del bilancio. ".repeat(20)}${LAWYER}`;
  const page = await openForm(await newTab(t, browser), body, MINISTER);
  await page.locator("#body").evaluate((field) => field.scrollTo(0, field.scrollHeight));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  for (const [field, text, word] of [
    ["#headline", MINISTER, "ministro"],
    ["#body", body, "avvocatessa"],
  ]) {
    await clickUnderlined(page, word);
    const caret = await page.locator(`${field}:focus`).evaluate((field) => field.selectionStart);
    assert.ok(caret > text.indexOf(word) && caret < text.indexOf(word) + word.length, `${word} at ${caret}`);
    await page.keyboard.press("Escape");
  }
});

test("the card works by keyboard alone, with the change in length and the explanation", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  const card = page.getByRole("dialog");
  await page.keyboard.press("F8");
  assert.match(await card.locator(":focus").innerText(), /avvocata[^]*−3 battute/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await card.getByText("Sabatini").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await card.count(), 0);
  await page.keyboard.press("Alt+Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#body:focus"), "Ieri ha parlato l'avvocata Marta Neri.");
});

test("a headline is judged against the body", async (t) => {
  const page = await openForm(await newTab(t, browser), "", "Il ministro Neri è stato ricevuto al Quirinale");
  assert.deepEqual(await rules(page), []);
  await page.fill("#body", "Marta Neri è arrivata a Roma ieri sera.");
  await underlined(page, "ministro");
  assert.deepEqual(await rules(page), ["headline masculine-title"]);
});

test("a dismissal outlasts a reload, and is neither in the copy nor stored as text", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  await clickUnderlined(page, "avvocatessa");
  await page.getByRole("button", { name: "Va bene così" }).click();
  assert.equal(await page.inputValue("#body"), LAWYER);
  assert.match(await page.evaluate(() => localStorage["equa.dismissed"]), /^\w{1,7}\.\w{1,7}$/);

  await openForm(page, `Un nuovo attacco.\n${LAWYER}`);
  assert.deepEqual(await rules(page), []);
  await page.evaluate(() => checker.restoreDismissed());
  assert.deepEqual(await rules(page), ["body essa-suffix"]);
});

test("a fix for an older text is refused", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  const applied = await page.evaluate(() => {
    const [fix] = checker.findings[0].fixes;
    document.forms[0].body.value = "Un testo del tutto diverso, messo qui dal CMS.";
    return [checker.apply(fix), checker.apply(fix)];
  });
  assert.deepEqual(applied, [false, false]);
  assert.equal(await page.inputValue("#body"), "Un testo del tutto diverso, messo qui dal CMS.");
});

test("errors() sees a placeholder that was written a moment ago", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  const errorsWith = (headline) =>
    page.evaluate(async (headline) => {
      document.forms[0].headline.value = headline;
      return (await checker.errors()).map(({ field, text }) => [field, text]);
    }, headline);
  assert.deepEqual(await errorsWith("⟦chi?⟧ ha ucciso Marta Neri"), [["headline", "⟦chi?⟧"]]);
  assert.deepEqual(await errorsWith("Paolo Riva ha ucciso Marta Neri"), []);
});

test("a text over the server's limit is told, and does not pass for checked", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  await page.fill("#body", "parola ".repeat(8000));
  await assert.rejects(page.evaluate(() => checker.errors()));
  await page.waitForFunction(() => checker.problem.includes("50000"));
});

test("what is written while the server is down is checked when it is back", async (t) => {
  const page = await openForm(await newTab(t, browser), "");
  await server.stop();
  await status(page, "offline");
  await page.fill("#body", LAWYER);
  await assert.rejects(
    page.evaluate(() => checker.errors()),
    /cannot be reached/,
  );
  server = await serve(new URL(server.url).port);
  await underlined(page, "avvocatessa");
});

test("detaching leaves the form as it was", async (t) => {
  const page = await openForm(await newTab(t, browser), LAWYER);
  await page.evaluate(() => checker.detach());
  assert.equal(await page.locator("form > *").count(), 2);
  assert.equal(await page.evaluate(() => [...CSS.highlights.values()].flatMap((h) => [...h]).length), 0);
});

test("no fix is offered that would cut through a link or alter a quotation", async (t) => {
  const linked = "<p>Marta Neri è stata uccisa <a href='#riva'>dal</a> marito.</p>";
  const page = await openEditable(await newTab(t, browser), `${linked}<blockquote><p>${MINISTER}</p></blockquote>`);
  const found = await page.evaluate(() => checker.findings.map(({ rule, fixes }) => [rule, fixes.length]));
  assert.deepEqual(found, [
    ["passive-violence", 0],
    ["masculine-title", 0],
  ]);
});

const RICH = "<p>Roma &amp; dintorni.</p><p>Il ministro <strong>Marta Neri</strong> è stato ricevuto al Quirinale.</p>";
const RICH_MENDED = RICH.replace("Il ministro", "La ministra").replace("stato ricevuto", "stata ricevuta");

/** Underlines leave the content alone, the fix keeps its markup, and the editor's own undo takes it back. */
async function fixAndUndo(page, frame, content) {
  await clickUnderlined(page, "ministro", frame);
  assert.equal(await page.evaluate(content), RICH);
  await firstFix(page).click();
  assert.equal(await page.evaluate(content), RICH_MENDED);
  await page.waitForFunction(() => checker.status === "checked" && checker.findings.length === 0);
  await page.keyboard.press("Control+z");
  await underlined(frame, "ministro");
  assert.equal(await page.evaluate(content), RICH);
}

test("fixes in a bare contenteditable keep its spaces, styles and links", async (t) => {
  const html = [
    '<p>Ieri ha parlato <a href="#neri">il ministro Marta Neri</a> al Senato.</p>',
    "<p>Poi ha parlato <em>l'avvocatessa</em> Anna Riva.</p>",
    "<p>Il ministro <b>Marta Neri</b> parla oggi.</p>",
  ].join("\n");
  const page = await openEditable(await newTab(t, browser), html);
  for (let left = 3; left > 0; left--) {
    await page.waitForFunction((left) => checker.status === "checked" && checker.findings.length === left, left);
    await page.evaluate(() => checker.apply(checker.findings[0].fixes[0]));
  }
  const mended = html.replace("il ministro", "la ministra").replace("Il ministro", "La ministra");
  assert.equal(await page.innerHTML("#editor"), mended.replace("avvocatessa", "avvocata"));
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  assert.equal(await page.innerHTML("#editor"), html);
});

test("TinyMCE", async (t) => {
  const page = await openCms(await newTab(t, browser));
  await page.addScriptTag({ url: "/tinymce/tinymce.min.js" });
  await page.fill("#body", RICH);
  await page.evaluate(async () => {
    await tinymce.init({ selector: "#body", license_key: "gpl", entity_encoding: "raw", indent: false });
    const editor = tinymce.activeEditor;
    attach({ body: editor.getBody() }, { transact: (change) => editor.undoManager.transact(change) });
  });
  await fixAndUndo(page, page.frames()[1], () => tinymce.activeEditor.getContent());
});

test("Tiptap", async (t) => {
  const page = await openCms(await newTab(t, browser));
  await page.addScriptTag({ url: "/tiptap.js" });
  await page.evaluate((content) => attach({ body: (window.editor = startTiptap(content)).view.dom }), RICH);
  await fixAndUndo(page, page.mainFrame(), () => editor.getHTML());
});

test("the stock CodeMirror client gets diagnostics, and new ones after an edit", async (t) => {
  const page = await openCms(await newTab(t, browser));
  await page.addScriptTag({ url: "/codemirror.js" });
  const url = `${server.url.replace("http", "ws")}/lsp`;
  await page.evaluate((start) => startCodeMirror(...start), [url, TOKEN, LAWYER]);
  await page.locator(".cm-lintRange-warning", { hasText: "avvocatessa" }).waitFor();
  await page.locator(".cm-content").fill(MINISTER);
  await page.locator(".cm-lintRange-warning", { hasText: "ministro" }).waitFor();
});
