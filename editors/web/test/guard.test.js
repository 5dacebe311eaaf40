/* global checker */

import assert from "node:assert/strict";
import { test } from "node:test";
import { newTab } from "./harness.js";
import { notice, openForm, site, status } from "./site.js";

const CLEAN = "Oggi piove.";

/** A tab whose checker never gives up on a silent server, however long a test takes to thaw it. */
async function patientTab(t) {
  const page = await newTab(t, site.browser);
  await page.addInitScript(() => void (window.setInterval = () => 0));
  return page;
}

async function openGuarded(testOrPage, body) {
  const page = await openForm(testOrPage, body);
  site.cms.posts.length = 0;
  await page.evaluate(() => {
    checker.guard(document.forms[0]);
    window.heard = [];
    document.forms[0].addEventListener("submit", ({ submitter }) => window.heard.push(submitter.value));
  });
  const press = (name, options) => page.getByRole("button", { name }).click({ noWaitAfter: true, ...options });
  return { page, press, heard: () => page.evaluate(() => window.heard) };
}

/** Waits for a post, and gives the fields of all that came. */
async function posts() {
  while (!site.cms.posts.length) await new Promise((resolve) => setTimeout(resolve, 20));
  return site.cms.posts.map((post) => Object.fromEntries(new URLSearchParams(post)));
}

test("a press waits for the check, and then posts once, with its button's value", async (t) => {
  const { page, press, heard } = await openGuarded(await patientTab(t), "");
  t.after(site.server.thaw);
  site.server.freeze();
  await page.fill("#body", CLEAN);
  await press("Pubblica", { clickCount: 2 });
  site.server.thaw();
  assert.deepEqual(await posts(), [{ body: CLEAN, action: "publish" }]);
  assert.deepEqual(await heard(), ["publish"]);
});

test("a double click on a checked text posts once", async (t) => {
  const { press, heard } = await openGuarded(t, CLEAN);
  await press("Pubblica", { clickCount: 2 });
  assert.deepEqual(await heard(), ["publish"]);
  await posts();
});

test("a placeholder stops publishing, but not saving", async (t) => {
  const { page, press } = await openGuarded(t, "⟦chi?⟧ ha ucciso Marta Neri.");
  await press("Pubblica");
  await page.getByRole("dialog", { name: "Errore: ⟦chi?⟧" }).waitFor();
  await page.keyboard.press("Escape");
  await press("Salva");
  assert.deepEqual(
    (await posts()).map(({ action }) => action),
    ["draft"],
  );
});

test("a press is dropped if she goes on writing", async (t) => {
  const { page, press, heard } = await openGuarded(await patientTab(t), "");
  t.after(site.server.thaw);
  site.server.freeze();
  await page.fill("#body", CLEAN);
  await press("Pubblica");
  await page.locator("#body").press("D");
  site.server.thaw();
  await notice(page, "il testo è cambiato");
  assert.deepEqual(await heard(), []);
});

test("with a silent server she is told, a placeholder still stops her, and a second press goes out", async (t) => {
  const { page, press, heard } = await openGuarded(t, "");
  t.after(site.server.thaw);
  site.server.freeze();
  await page.fill("#body", CLEAN);
  await press("Pubblica");
  await notice(page, "Premi di nuovo");
  await status(page, "offline");
  await page.fill("#headline", "⟦chi?⟧ parla");
  await press("Pubblica");
  await notice(page, "correggi questo errore");
  assert.deepEqual(await heard(), []);
  await page.keyboard.press("Escape");
  await page.fill("#headline", "Riva parla");
  await press("Pubblica");
  assert.deepEqual(await posts(), [{ body: CLEAN, action: "publish" }]);
});
