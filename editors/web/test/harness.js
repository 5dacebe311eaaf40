import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const EQUA = process.env.EQUA ?? fileURLToPath(new URL("../../../target/debug/equa", import.meta.url));
export const IS_FIREFOX = process.env.EQUA_BROWSER === "firefox";
export const TOKEN = "a-token-for-the-tests";
export const LAWYER = "Ieri ha parlato l'avvocatessa Marta Neri.";
export const MINISTER = "Il ministro Marta Neri è stato ricevuto al Quirinale.";
export const MINISTER_MENDED = "La ministra Marta Neri è stata ricevuta al Quirinale.";
export const KILLING = "Marta Neri è stata uccisa dal marito";
export const PHONE = { viewport: { width: 360, height: 740 }, ...(!IS_FIREFOX && { isMobile: true, hasTouch: true }) };

/** Long enough for a machine that is busy with other work. Tests wait for conditions, so it is seldom spent. */
const PATIENCE_MS = Number(process.env.EQUA_PATIENCE_MS ?? 90_000);

/** The real server, on a free port of this machine unless one is given. */
export async function startServer(options = [], port = 0, token = TOKEN) {
  const env = { ...process.env, EQUA_TOKEN: token };
  const child = spawn(EQUA, ["server", "--listen", port, ...options], { env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const [freeze, thaw] = ["SIGSTOP", "SIGCONT"].map((signal) => () => child.kill(signal));
  const stop = () => (thaw(), child.kill(), exited);
  for await (const line of createInterface(child.stderr)) {
    const [url] = line.match(/http:\S+/) ?? [];
    if (url) return { url, port: new URL(url).port, stop, freeze, thaw };
    console.error(line);
  }
  throw new Error("the server did not start");
}

export function startBrowser() {
  const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (IS_FIREFOX) {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
      // Every name means this machine, so that nothing in the background reaches another.
      firefoxUserPrefs: { "network.dns.forceResolve": "127.0.0.1", "dom.events.testing.asyncClipboard": true },
    });
  }
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** A tab that fails its test on an uncaught error, or on anything that a security policy blocks. */
export async function newTab(test, browser, options = {}) {
  const context = await browser.newContext({ locale: "it-IT", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (fault) => {
    // Firefox reports a failed connection as if a script had thrown.
    if (!/establish a connection|was interrupted|CORS request did not succeed/.test(fault.error().message))
      faults.push(fault.error().stack);
  });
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

/** Where underlined words are in the window. Nothing if an editor has just drawn them anew. */
async function middleOf(frame, words) {
  const box = await (await underlined(frame, words)).evaluate((range) => range.getClientRects()[0]?.toJSON());
  const origin = frame.parentFrame() ? await (await frame.frameElement()).boundingBox() : { x: 0, y: 0 };
  return box?.width ? [origin.x + box.x + box.width / 2, origin.y + box.y + box.height / 2] : undefined;
}

/** Clicks once the words stand still. */
export async function clickUnderlined(page, words, frame = page.mainFrame()) {
  for (let before; ;) {
    const now = await middleOf(frame, words);
    if (now && `${now}` === `${before}`) return page.mouse.click(...now);
    before = now;
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
export const firstFix = (page) => page.locator(".equa-card .fix").first();

/** Saved HTML as `**bold**`, `_italics_` and `[words](link)`, a paragraph to a line, whatever tags an editor prefers. */
export function marked(page, html) {
  return page.evaluate((html) => {
    const write = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.data;
      const inner = [...node.childNodes].map(write).join("");
      if (node.matches?.("b, strong:not(b > *)")) return `**${inner}**`;
      if (node.matches?.("i, em:not(i > *)")) return `_${inner}_`;
      if (node.matches?.("a")) return `[${inner}](${node.getAttribute("href")})`;
      return node.matches?.("p, h1, h2, li") ? `${inner}\n` : inner;
    };
    return write(new DOMParser().parseFromString(html, "text/html").body).replace(/\n+/g, "\n").trim();
  }, html);
}
