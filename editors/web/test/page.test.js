import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  EQUA,
  LAWYER,
  MINISTER,
  MINISTER_MENDED,
  newTab,
  startBrowser,
  startServer,
  TOKEN,
  underlined,
} from "./harness.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const KILLING = "Marta Neri è stata uccisa dal marito";

let browser, server;
before(async () => ([browser, server] = await Promise.all([startBrowser(), startServer()])));
after(() => Promise.all([browser?.close(), server?.stop()]));

async function openPage(t, options) {
  const page = await newTab(t, browser, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await page.goto(`${server.url}/#token=${TOKEN}`);
  await page.locator("#status.checked").waitFor();
  return page;
}

const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test("an article is pasted, mended and copied back", async (t) => {
  const page = await openPage(t);
  assert.equal(page.url(), `${server.url}/`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Visita a Roma\n\n${MINISTER}`);
  await page.locator("#body").press("Control+v");
  assert.equal(await page.inputValue("#headline"), "Visita a Roma");
  await page.getByRole("button", { name: "Applica le correzioni sicure" }).click();
  await page.getByText("Niente da segnalare").waitFor();
  await page.getByRole("button", { name: "Copia il testo" }).click();
  await page.getByText("Copiato").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `Visita a Roma\n\n${MINISTER_MENDED}`);
});

test("a placeholder is shown instead of copied, and cannot be dismissed", async (t) => {
  const page = await openPage(t);
  await page.fill("#headline", "⟦chi?⟧ ha ucciso Marta Neri");
  await page.getByRole("button", { name: "Copia il testo" }).click();
  const card = page.getByRole("dialog", { name: "Errore: ⟦chi?⟧" });
  await card.waitFor();
  assert.deepEqual(await card.getByRole("button").allInnerTexts(), ["Perché?"]);
});

test("the panel follows the headline, and remembers the one before", async (t) => {
  const page = await openPage(t);
  await page.fill("#headline", KILLING);
  await page.fill("#body", `${KILLING} martedì sera.`);
  await page.locator("#telling", { hasText: "passiva" }).waitFor();
  const scores = () => page.locator("#questions .score :last-child").allInnerTexts();
  const passive = await scores();
  await page.fill("#headline", "Il marito ha ucciso Marta Neri");
  await page.locator("#telling", { hasText: "attiva" }).waitFor();
  assert.equal(passive.length, 13);
  assert.notDeepEqual(await scores(), passive);
  assert.match(await page.innerText("#before"), new RegExp(KILLING));
});

test("the language changes and the draft stays, as text", async (t) => {
  const page = await openPage(t);
  const draft = `<img src=x> ${LAWYER}`;
  await page.fill("#body", draft);
  await page.locator("#findings", { hasText: "femminile" }).waitFor();
  await page.getByRole("button", { name: "English" }).click();
  await page.locator("#findings", { hasText: "feminine" }).waitFor();
  assert.equal(await page.inputValue("#body"), draft);
  assert.equal(await page.locator("img").count(), 0);
});

test("without the token, the page asks for it", async (t) => {
  const page = await newTab(t, browser);
  await page.goto(server.url);
  await page.fill("#body", LAWYER);
  await page.getByLabel("token").fill(TOKEN);
  await page.keyboard.press("Enter");
  await underlined(page, "avvocatessa");
  assert.ok(await page.locator("#access").isHidden());
});

test("on a phone the example and its card fit the screen", async (t) => {
  const page = await openPage(t, PHONE);
  await page.getByRole("button", { name: "Prova un esempio" }).tap();
  await page.locator("#findings button", { hasText: "avvocatessa" }).tap();
  const card = await page.getByRole("dialog").boundingBox();
  assert.ok(card.x >= 0 && card.y >= 0 && card.x + card.width <= 360 && card.y + card.height <= 740);
  assert.equal(await width(page), 360);
});

test("the report is one file, shows markup as text and fits a phone", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "equa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const records = [`<img src=x> ${LAWYER}`, `${KILLING}.`].map((text) => ({
    id: "<img src=y>",
    text,
    format: "plain",
  }));
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  execFileSync(EQUA, ["report", "--input", "jsonl", "--output", "report.html"], { cwd: folder, input, stdio: "pipe" });

  const page = await newTab(t, browser, PHONE);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  assert.deepEqual(requests, [page.url()]);
  assert.match(await page.textContent("main"), /<img src=y>[^]*<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await width(page), 360);
});
