/** Makes docs/images/page.png. It looks best with the fonts Charis SIL and Inter. */

import { fileURLToPath } from "node:url";
import { clickUnderlined, startBrowser, startServer, TOKEN } from "./harness.js";

const [browser, server] = await Promise.all([startBrowser(), startServer()]);
try {
  const page = await browser.newPage({
    locale: "it-IT",
    viewport: { width: 1280, height: 880 },
    reducedMotion: "reduce",
  });
  await page.goto(`${server.url}/#token=${TOKEN}`);
  await page.click("#example");
  await page.locator("#scored").waitFor();
  await page.fill("#headline", "Uccide la moglie di 41 anni, poi confessa");
  await page.locator("#before:not(:empty)").waitFor();
  await clickUnderlined(page, "uccisa");
  await page.screenshot({ path: fileURLToPath(new URL("../../../docs/images/page.png", import.meta.url)) });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
