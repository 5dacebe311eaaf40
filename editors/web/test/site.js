/* global attach, checker */

import { after, before } from "node:test";
import { startCms } from "./cms.js";
import { newTab, startBrowser, startServer, TOKEN } from "./harness.js";

/** A browser, a CMS and equa's server, for the tests of one file. */
export const site = {
  async serve(port) {
    site.server = await startServer(["--allow-origin", site.cms.url, "--max-message-size", "200000"], port);
  },
};

before(async () => {
  site.cms = await startCms();
  [site.browser] = await Promise.all([startBrowser(), site.serve()]);
});
after(() => Promise.all([site.browser?.close(), site.server?.stop(), site.cms.stop()]));

/** Opens the CMS, in a test's new tab or in one that is open already. */
export async function openCms(testOrPage, query = "") {
  const page = testOrPage.goto ? testOrPage : await newTab(testOrPage, site.browser);
  await page.goto(`${site.cms.url}/index.html${query}`);
  const load = async ([url, token]) => {
    const equa = await import(`${url}/client/equa.js`);
    window.attach = (fields, options) => void (window.checker = equa.attach({ fields, token, ...options }));
  };
  await page.evaluate(load, [site.server.url, TOKEN]);
  return page;
}

export async function openForm(testOrPage, body, headline = "", options = {}) {
  const page = await openCms(testOrPage, "?strict");
  await page.fill("#headline", headline);
  await page.fill("#body", body);
  await page.evaluate((options) => {
    const { headline, body } = document.forms[0];
    attach({ headline, body }, options);
  }, options);
  await status(page, "checked");
  return page;
}

export const status = (page, wanted) => page.waitForFunction((wanted) => checker.status === wanted, wanted);
export const rules = (page) => page.evaluate(() => checker.findings.map(({ field, rule }) => `${field} ${rule}`));
export const notice = (page, words) => page.locator(".equa-notice [role=alert]", { hasText: words }).waitFor();
