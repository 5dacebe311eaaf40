import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { EQUA, KILLING, LAWYER, newTab, PHONE, startBrowser, overflows } from "./harness.js";

test("the report is one file, shows markup as text, fits a phone and prints every article", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "equa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const records = [`<img src=x> ${LAWYER}`, `${KILLING}.`].map((text) => ({
    id: "<img src=y>",
    text,
    format: "plain",
  }));
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  execFileSync(EQUA, ["report", "--input", "jsonl", "--by", "article", "--output", "report.html"], {
    cwd: folder,
    input,
    stdio: "pipe",
  });

  const browser = await startBrowser();
  const page = await newTab(t, browser, PHONE);
  t.after(() => browser.close());
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  assert.deepEqual(
    requests.filter((url) => url !== page.url()),
    [],
  );
  assert.match(await page.textContent("main"), /<img src=y>[^]*<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await overflows(page), false);

  assert.equal(await page.locator(".text:visible").count(), 1);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".text:visible").count(), 2);
});
