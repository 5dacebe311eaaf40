/* global checker */

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickUnderlined, LAWYER, MINISTER, MINISTER_MENDED } from "./harness.js";
import { openForm, rules, status } from "./site.js";

/** What version 0.1.0 stored for «avvocatessa» in LAWYER: with no `article`, with "48213", and with 48213. */
const RELEASED = ["mip1vf.59565y", "1tgtc3l.59565y", "ztntfp.59565y"];

async function dismiss(page, words) {
  await clickUnderlined(page, words);
  await page.getByRole("button", { name: "Va bene così" }).click();
}

async function rewrite(page, body) {
  await page.fill("#body", body);
  await status(page, "checked");
}

test("a dismissal outlasts a reload, is not stored as text, and can be taken back", async (t) => {
  const page = await openForm(t, LAWYER);
  await dismiss(page, "avvocatessa");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /avvocat|Marta|Neri|parlato/);
  await openForm(page, `Un nuovo attacco.\n${LAWYER}`);
  assert.deepEqual(await rules(page), []);
  await page.evaluate(() => checker.restoreDismissed());
  assert.deepEqual(await rules(page), ["body essa-suffix"]);
});

test("it leaves no words selected, and holds while she rewrites all around it", async (t) => {
  const page = await openForm(t, LAWYER);
  await dismiss(page, "avvocatessa");
  await page.keyboard.type(" penalista");
  assert.equal(await page.inputValue("#body"), "Ieri ha parlato l'avvocatessa penalista Marta Neri.");
  await status(page, "checked");
  const rewritten =
    "Oggi in aula replica l'avvocatessa penalista Marta Neri, che difende ormai da un anno due imputati.";
  for (const body of ["Oggi in aula replica l'avvocatessa penalista Marta Neri.", rewritten]) {
    await rewrite(page, body);
    assert.deepEqual(await rules(page), []);
  }
  for (const saved of [rewritten, LAWYER]) assert.deepEqual(await rules(await openForm(page, saved)), []);
});

test("it is of one finding, even where another has the same sentence", async (t) => {
  const both = `${MINISTER}\nPoi una pausa.\n${MINISTER}`;
  const page = await openForm(t, both);
  await page.evaluate(() => checker.dismiss(checker.findings[1]));
  await openForm(page, both);
  assert.ok(await page.evaluate(() => checker.applySafeFixes()));
  await status(page, "checked");
  assert.equal(await page.inputValue("#body"), `${MINISTER_MENDED}\nPoi una pausa.\n${MINISTER}`);
  assert.deepEqual(await rules(page), []);
});

test("it does not pass to another woman when its sentence goes", async (t) => {
  const other = MINISTER.replace("Marta Neri", "Anna Riva");
  const page = await openForm(t, `${MINISTER}\n${other}`);
  await page.evaluate(() => checker.dismiss(checker.findings[0]));
  await rewrite(page, other);
  assert.deepEqual(await rules(page), ["body masculine-title"]);
});

test("it is of one article, named by a number or by a route", async (t) => {
  const page = await openForm(t, LAWYER, "", { article: 1 });
  await dismiss(page, "avvocatessa");
  assert.deepEqual(await rules(await openForm(page, LAWYER, "", { article: 2 })), ["body essa-suffix"]);
  assert.deepEqual(await rules(await openForm(page, LAWYER, "", { article: "1" })), []);

  await openForm(page, LAWYER);
  const go = (route) => page.evaluate((route) => ((location.hash = route), checker.refresh()), route);
  await go("/articoli/1");
  await dismiss(page, "avvocatessa");
  await go("/articoli/2");
  assert.deepEqual(await rules(page), ["body essa-suffix"]);
  await go("/articoli/1");
  assert.deepEqual(await rules(page), []);
});

test("those stored by version 0.1.0 still count, and then hold like the others", async (t) => {
  const page = await openForm(t, "");
  for (const [at, options] of [{}, { article: "48213" }, { article: 48213 }].entries()) {
    await page.evaluate(
      (stored) => (localStorage.clear(), localStorage.setItem("equa.dismissed", stored)),
      RELEASED[at],
    );
    assert.deepEqual(await rules(await openForm(page, LAWYER, "", options)), []);
    await rewrite(page, LAWYER.replace("parlato", "replicato"));
    assert.deepEqual(await rules(page), []);
    await page.evaluate(() => checker.restoreDismissed());
    assert.deepEqual(await rules(await openForm(page, LAWYER, "", options)), ["body essa-suffix"]);
  }
});
