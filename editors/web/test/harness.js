import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const EQUA = process.env.EQUA ?? fileURLToPath(new URL("../../../target/debug/equa", import.meta.url));
export const TOKEN = "a-token-for-the-tests";
export const LAWYER = "Ieri ha parlato l'avvocatessa Marta Neri.";
export const MINISTER = "Il ministro Marta Neri è stato ricevuto al Quirinale.";
export const MINISTER_MENDED = "La ministra Marta Neri è stata ricevuta al Quirinale.";

/** The real server, on a free port of this machine unless one is given. */
export async function startServer(options = [], port = 0) {
  const env = { ...process.env, EQUA_TOKEN: TOKEN };
  const child = spawn(EQUA, ["server", "--listen", port, ...options], { env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  for await (const line of createInterface(child.stderr)) {
    const [url] = line.match(/http:\S+/) ?? [];
    if (url) return { url, stop };
    console.error(line);
  }
  throw new Error("the server did not start");
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** A tab that fails its test on an uncaught error, or on anything that a security policy blocks. */
export async function newTab(test, browser, options = {}) {
  const context = await browser.newContext({ locale: "it-IT", ...options });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Waits until these words are underlined in a page or a frame. */
export function underlined(frame, words) {
  const find = (words) => [...CSS.highlights.values()].flatMap((h) => [...h]).find((r) => `${r}`.includes(words));
  return frame.waitForFunction(find, words);
}

export async function clickUnderlined(page, words, frame = page.mainFrame()) {
  const box = await (await underlined(frame, words)).evaluate((range) => range.getClientRects()[0].toJSON());
  const origin = frame.parentFrame() ? await (await frame.frameElement()).boundingBox() : { x: 0, y: 0 };
  await page.mouse.click(origin.x + box.x + box.width / 2, origin.y + box.y + box.height / 2);
}
