/* global attach, checker, startCodeMirror */

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickUnderlined, firstFix, LAWYER, MINISTER, MINISTER_MENDED, TOKEN, underlined } from "./harness.js";
import { notice, openCms, openForm, rules, site, status } from "./site.js";

test("a textarea's fix changes only its words, and one undo takes it back", async (t) => {
  const opening = "😀 Rossi & figli, <b> &amp; 1 < 2. ";
  const page = await openForm(t, `Roma.\n\n${opening}${MINISTER}\n`);
  await clickUnderlined(page, "ministro");
  await firstFix(page).click();
  assert.equal(await page.inputValue("#body"), `Roma.\n\n${opening}${MINISTER_MENDED}\n`);
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#body"), `Roma.\n\n${opening}${MINISTER}\n`);
});

test("an underline lies on its words in a scrolled textarea and in an input", async (t) => {
  const body = `${"Il consiglio comunale si riunisce oggi per discutere del bilancio. ".repeat(20)}${LAWYER}`;
  const page = await openForm(t, body, MINISTER);
  await page.locator("#body").evaluate((field) => field.scrollTo(0, field.scrollHeight));
  await page.locator("#headline").evaluate((field) => field.scrollTo(0, 0));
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
  const page = await openForm(t, LAWYER);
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
  const page = await openForm(t, "", "Il ministro Neri è stato ricevuto al Quirinale");
  assert.deepEqual(await rules(page), []);
  await page.fill("#body", "Marta Neri è arrivata a Roma ieri sera.");
  await underlined(page, "ministro");
  assert.deepEqual(await rules(page), ["headline masculine-title"]);
});

test("a fix for an older text is refused", async (t) => {
  const page = await openForm(t, LAWYER);
  const applied = await page.evaluate(() => {
    const [fix] = checker.findings[0].fixes;
    document.forms[0].body.value = "Un testo del tutto diverso, messo qui dal CMS.";
    return [checker.apply(fix), checker.apply(fix)];
  });
  assert.deepEqual(applied, [false, false]);
  assert.equal(await page.inputValue("#body"), "Un testo del tutto diverso, messo qui dal CMS.");
});

test("detaching leaves the form as it was", async (t) => {
  const page = await openForm(t, LAWYER);
  await page.evaluate(() => checker.detach());
  assert.equal(await page.locator("form > div").count(), 0);
  assert.equal(await page.evaluate(() => [...CSS.highlights.values()].flatMap((h) => [...h]).length), 0);
});

test("the stock CodeMirror client gets diagnostics, and new ones after an edit", async (t) => {
  const page = await openCms(t);
  await page.addScriptTag({ url: "/codemirror.js" });
  const url = `${site.server.url.replace("http", "ws")}/lsp`;
  await page.evaluate((start) => startCodeMirror(...start), [url, TOKEN, LAWYER]);
  await page.locator(".cm-lintRange-warning", { hasText: "avvocatessa" }).waitFor();
  await page.locator(".cm-content").fill(MINISTER);
  await page.locator(".cm-lintRange-warning", { hasText: "ministro" }).waitFor();
});

test("a sentence wrapped over two lines agrees throughout, and keeps its line break", async (t) => {
  const wrap = (text) => text.replace("Neri ", "Neri\n");
  const page = await openForm(t, wrap(MINISTER));
  assert.equal(await page.evaluate(() => checker.applySafeFixes()), false);
  assert.ok(await page.evaluate(() => checker.apply(checker.findings[0].fixes[0])));
  assert.equal(await page.inputValue("#body"), wrap(MINISTER_MENDED));
});

for (const [state, properties, reason] of [
  ["hidden", { hidden: true }, "nascosto"],
  ["disabled", { disabled: true }, "non si può modificare"],
  ["read-only", { readOnly: true }, "non si può modificare"],
  ["full", { maxLength: 45 }, "lunghezza massima"],
]) {
  test(`a fix in a field that is ${state} is refused with the reason, and goes nowhere else`, async (t) => {
    const text = "Ieri ha parlato il professore Marta Neri qui.";
    const page = await openForm(t, text, "Visita a Roma");
    await page.locator("#body").evaluate((field, properties) => void Object.assign(field, properties), properties);
    await page.focus("#headline");
    assert.equal(await page.evaluate(() => checker.apply(checker.findings[0].fixes[0])), false);
    await notice(page, reason);
    assert.deepEqual([await page.inputValue("#headline"), await page.inputValue("#body")], ["Visita a Roma", text]);
  });
}

test("a fix that the site's own script alters is undone, and that is said", async (t) => {
  const page = await openForm(t, MINISTER);
  await page.locator("#body").evaluate((field) => {
    field.oninput = () => (field.value = field.value.replace("ministra", "MINISTRA"));
  });
  assert.equal(await page.evaluate(() => checker.applySafeFixes()), false);
  await notice(page, "non ha dato il testo previsto");
  assert.equal(await page.inputValue("#body"), MINISTER);
});

test("an underline has a line and a tint, and both are painted", async (t) => {
  // Without the strict policy, since taking a screenshot adds a style of its own.
  const page = await openCms(t);
  await page.fill("#body", LAWYER);
  await page.evaluate(() => attach({ body: document.forms[0].body }));
  await page.focus("#headline");
  const clip = await (
    await underlined(page, "avvocatessa")
  ).evaluate((range) => range.getBoundingClientRect().toJSON());
  const shot = await page.screenshot({ clip: { ...clip, height: clip.height + 4 } });
  const { line, tint } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const count = (colour) =>
        data.filter((_, at) => at % 4 === 0 && colour.every((part, step) => Math.abs(data[at + step] - part) < 6))
          .length;
      return { line: count([0xdd, 0x7a, 0x0b]), tint: count([0xfa, 0xec, 0xdd]) };
    },
    [...shot],
  );
  assert.ok(line > clip.width && tint > clip.width, `${line} pixels of line and ${tint} of tint`);
});

test("a field that is neither an element nor an editor is named", async (t) => {
  const page = await openCms(t);
  await assert.rejects(
    page.evaluate(() => attach({ body: "#body" })),
    /the field body is neither/,
  );
  await page.evaluate(() => attach({}));
  await status(page, "checked");
});
