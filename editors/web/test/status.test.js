/* global attach, checker, state */

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAWYER, MINISTER, MINISTER_MENDED, underlined } from "./harness.js";
import { openCms, openForm, rules, site, status } from "./site.js";

test("errors() sees a placeholder that was written a moment ago", async (t) => {
  const page = await openForm(t, LAWYER);
  const errorsWith = (headline) =>
    page.evaluate(async (headline) => {
      document.forms[0].headline.value = headline;
      return (await checker.errors()).map(({ field, text }) => [field, text]);
    }, headline);
  assert.deepEqual(await errorsWith("⟦chi?⟧ ha ucciso Marta Neri"), [["headline", "⟦chi?⟧"]]);
  assert.deepEqual(await errorsWith("Paolo Riva ha ucciso Marta Neri"), []);
});

test("a text over the server's limit is told, and does not pass for checked", async (t) => {
  const page = await openForm(t, LAWYER);
  await page.fill("#body", "parola ".repeat(40000));
  await assert.rejects(page.evaluate(() => checker.errors()));
  await page.waitForFunction(() => checker.problem.includes("200000"));
});

test("what is written while the server is down is checked when it is back", async (t) => {
  const page = await openForm(t, "");
  await site.server.stop();
  await status(page, "offline");
  await page.fill("#body", LAWYER);
  await assert.rejects(
    page.evaluate(() => checker.errors()),
    /cannot be reached/,
  );
  await site.serve(site.server.port);
  await underlined(page, "avvocatessa");
});

test("a silent server is offline, and is used again when it speaks", async (t) => {
  const page = await openForm(t, "");
  t.after(site.server.thaw);
  site.server.freeze();
  await page.fill("#body", `⟦chi?⟧ ha parlato. ${LAWYER}`);
  await status(page, "offline");
  assert.deepEqual(await rules(page), ["body unfilled-placeholder"]);
  site.server.thaw();
  await underlined(page, "avvocatessa");
});

test("a refused token is told from a dead server", async (t) => {
  const page = await openCms(t);
  for (const token of ["not-the-token-of-this-server", "not even a token"]) {
    await page.evaluate((token) => attach({ body: document.forms[0].body }, { token }), token);
    await status(page, "refused");
    assert.match(await page.evaluate(() => checker.problem), /token/);
    await page.evaluate(() => checker.detach());
  }
});

test("results that come in parts do not pass for checked", async (t) => {
  const page = await openForm(t, "");
  const paragraphs = Array.from({ length: 300 }, (_, day) => LAWYER.replace("Ieri", `Il giorno ${day}`));
  const [first, last] = await page.evaluate(async (text) => {
    document.forms[0].body.value = text;
    const counts = [checker.status === "checked" ? 0 : undefined];
    checker.addEventListener("change", () => checker.status === "checked" && (counts[0] ??= checker.findings.length));
    await checker.errors();
    return [...counts, checker.findings.length];
  }, paragraphs.join("\n"));
  assert.deepEqual([first, last], [300, 300]);
});

test("a form's reset is noticed", async (t) => {
  const page = await openForm(t, LAWYER);
  assert.equal(await page.evaluate(() => (document.forms[0].reset(), checker.status)), "checking");
  await page.waitForFunction(() => checker.status === "checked" && checker.findings.length === 0);
});

test("a value set by React is noticed, and a fix reaches its state", async (t) => {
  const page = await openCms(t);
  await page.addScriptTag({ url: "/react.js" });
  await page.evaluate(() => attach({ body: document.querySelector("#editor textarea") }));
  await status(page, "checked");
  await page.evaluate((text) => state.setValue(text), MINISTER);
  await underlined(page, "ministro");
  assert.ok(await page.evaluate(() => checker.applySafeFixes()));
  await page.waitForFunction((mended) => state.value === mended, MINISTER_MENDED);
});

test("a listener may ask for the errors at every change", async (t) => {
  const page = await openForm(t, "");
  await page.evaluate(() => checker.addEventListener("change", async () => (window.errors = await checker.errors())));
  await page.fill("#body", "⟦chi?⟧ ha parlato.");
  await page.waitForFunction(() => window.errors?.length === 1);
});
