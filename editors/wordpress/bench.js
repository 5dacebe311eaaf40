/** The time from a keystroke to its underline, in a post of 2,000 words. Run `.ci/wordpress` once before. */

import { startBrowser } from "../web/test/harness.js";
import { canvasOf, cleanups, paragraph, startWordPress } from "./test/wordpress.js";

const [WORDS, KEYSTROKES] = [2000, 40];
const NAMES = ["Anna Riva", "Elena Bardi", "Giulia Serra", "Laura Conti", "Paola Fabbri"];

function paragraphs() {
  const all = [];
  while (all.join(" ").split(" ").length < WORDS) {
    const [day, name] = [all.length + 1, NAMES[all.length % NAMES.length]];
    all.push(
      `Al punto ${day} il consiglio comunale ha discusso a lungo del bilancio, della scuola e dei lavori sulla strada ` +
        `provinciale. La seduta numero ${day} è finita a tarda sera, dopo un voto che ha diviso la maggioranza. ` +
        `${day % 3 ? "La sindaca" : "Il sindaco"} <strong>${name}</strong> ha promesso una risposta entro ${day} giorni.`,
    );
  }
  return all;
}

/** From the next key until the frame after its word is underlined. */
function timeNextKey() {
  const isUnderlined = () =>
    [...CSS.highlights.values()].flatMap((h) => [...h]).some((r) => `${r}`.includes("avvocatessa"));
  const time = async ({ timeStamp }) => {
    while (!isUnderlined()) await new Promise(requestAnimationFrame);
    return performance.now() - timeStamp;
  };
  window.timed = new Promise((resolve) => addEventListener("keydown", resolve, { once: true, capture: true })).then(
    time,
  );
}

const { later, finish } = cleanups();
try {
  const browser = await startBrowser();
  later(() => browser.close());
  const site = await startWordPress(process.argv[2] ?? "npm", browser, later);
  const post_content = [...paragraphs(), "Ieri"].map(paragraph).join("\n\n");
  const { page } = await site.edit({ after: later }, { post_title: "Il bilancio", post_content });
  await page.locator(".interface-pinned-items").getByRole("button", { name: "equa" }).click();
  const canvas = await canvasOf(page);
  const settled = async () => {
    await page.waitForTimeout(300);
    await page.locator(".equa-status.checked").waitFor();
  };

  const times = [];
  for (let round = 0; round < KEYSTROKES; round++) {
    // A sentence that the server has not seen, and so has not cached.
    await canvas.locator("p[data-block]").last().fill(`Alle ore ${round} ha parlato Marta Neri, che è avvocatess`);
    await settled();
    await canvas.evaluate(timeNextKey);
    await page.keyboard.press("a");
    times.push(await canvas.evaluate(() => window.timed));
  }
  times.sort((one, other) => one - other);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  console.log(`keystroke to underline: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`);
} finally {
  await finish();
}
