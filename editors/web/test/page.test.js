import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  clickUnderlined,
  firstFix,
  KILLING,
  LAWYER,
  marked,
  MINISTER,
  MINISTER_MENDED,
  newTab,
  PHONE,
  startBrowser,
  startServer,
  TOKEN,
  underlined,
  overflows,
} from "./harness.js";

const ROLES = ["kicker", "headline", "standfirst", "body"];

let browser, server;
before(async () => ([browser, server] = await Promise.all([startBrowser(), startServer()])));
after(() => Promise.all([browser?.close(), server?.stop()]));

async function openPage(t, options) {
  const page = await newTab(t, browser, options);
  await page.goto(`${server.url}/#token=${TOKEN}`);
  await checked(page);
  return page;
}

const checked = (page) => page.locator("#status.checked").waitFor();
const press = (page, name) => page.getByRole("button", { name }).click();
const copied = (page) => page.getByRole("button", { name: "Copiato" }).waitFor();
const remark = (page, words) => page.locator("#remark", { hasText: words }).waitFor();
const texts = (page) => Promise.all(ROLES.map(async (role) => marked(page, await page.innerHTML(`#${role}`))));

/** Goes through the real clipboard, by the keys that a writer would press. */
async function paste(page, text, html) {
  await page.evaluate(
    (flavours) => {
      const fill = (event) => {
        event.preventDefault();
        for (const [type, data] of Object.entries(flavours)) if (data) event.clipboardData.setData(type, data);
      };
      document.addEventListener("copy", fill, { once: true });
    },
    { "text/plain": text, "text/html": html },
  );
  await page.locator("#body").press("Control+c");
  await page.keyboard.press("Control+v");
}

async function clipboard(page) {
  await page.evaluate(() => {
    const read = (event) => {
      event.preventDefault();
      event.stopPropagation();
      window.pasted = ["text/plain", "text/html"].map((type) => event.clipboardData.getData(type));
    };
    window.pasted = undefined;
    document.addEventListener("paste", read, { once: true, capture: true });
  });
  await page.locator("#body").press("Control+v");
  const [text, html] = await (await page.waitForFunction(() => window.pasted)).jsonValue();
  return { text, html: await marked(page, html) };
}

test("an article is pasted, mended and copied back with its links and bold", async (t) => {
  const page = await openPage(t);
  assert.equal(page.url(), `${server.url}/`);
  const bold = '<span style="font-weight:700">Marta Neri</span>';
  const body = MINISTER.replace("Marta Neri", bold).replace("Quirinale", '<a href="https://example.org/q">$&</a>');
  await paste(
    page,
    `Visita a Roma\n\n${MINISTER}`,
    `<b style="font-weight:normal"><p>Visita a Roma</p><p>${body}</p></b>`,
  );
  await press(page, "Applica le correzioni sicure");
  await page.getByText("Niente da segnalare").waitFor();
  await press(page, "Copia il testo");
  await copied(page);
  assert.deepEqual(await clipboard(page), {
    text: `Visita a Roma\n\n${MINISTER_MENDED}`,
    html: "Visita a Roma\nLa ministra **Marta Neri** è stata ricevuta al [Quirinale](https://example.org/q).",
  });
});

test("the page counts who is named and who is quoted, and warns of nothing", async (t) => {
  const page = await openPage(t);
  await page.fill("#body", "«Andiamo avanti», ha detto Marta Neri a Paolo Riva e a Luca Ferri.");
  await page.locator("#voices").waitFor();
  assert.deepEqual(await page.locator("#headcounts th + td, #headcounts td + td").allTextContents(), [..."120100"]);
  assert.equal(await page.textContent("#count"), "0");
  await press(page, "Nuovo articolo");
  await page.locator("#voices").waitFor({ state: "hidden" });
});

test("pasted markup brings no script, and what is left out is said", async (t) => {
  const page = await openPage(t);
  await paste(page, "Un testo.", '<p id="headline"><a href="javascript:alert(1)">Un</a> <b>testo</b>.<img alt=""></p>');
  await remark(page, "immagini");
  assert.equal((await texts(page))[3], "Un **testo**.");
  assert.equal(await page.locator("#body :is([id], a, img)").count(), 0);
});

test("kicker, headline and standfirst find their places, and one undo takes a paste back", async (t) => {
  const page = await openPage(t);
  const lead =
    "Il consiglio comunale di Valbruna si è riunito ieri sera per discutere del bilancio, che sarà votato la prossima settimana.";
  const [kicker, headline, standfirst] = [
    "Il caso",
    "Bilancio, il voto slitta ancora",
    "La giunta chiede altro tempo ai revisori",
  ];
  for (const parts of [
    [kicker, headline, standfirst, lead],
    [kicker, headline, "", lead],
    ["", headline, standfirst, lead],
    ["", `${headline}.`, "", lead],
    ["", headline, `${standfirst}.`, lead],
    ["", `${headline}, e la giunta tace`, "", "Se ne riparla lunedì."],
    ["", "", "", `${lead}\n${lead}`],
  ]) {
    await paste(page, parts.filter(Boolean).join("\n"));
    assert.deepEqual(await texts(page), parts);
    await page.keyboard.press("Control+z");
    assert.deepEqual(await texts(page), ["", "", "", ""]);
  }
});

test("hard-wrapped text is joined, so that a fix agrees throughout", async (t) => {
  const page = await openPage(t);
  const lines = [
    "Dopo la riunione di ieri mattina, il ministro Marta",
    "Neri è stato ricevuto al Quirinale, dove il colloquio",
    "è durato un'ora.",
  ];
  const mended = lines.join(" ").replace("il ministro", "la ministra").replace("stato ricevuto", "stata ricevuta");
  const text = `Visita a Roma\r\n\r\n${lines.join("\r\n")}`;
  for (const html of [undefined, ["<b>Visita a Roma</b>", ...lines].map((line) => `<div>${line}</div>`).join("")]) {
    await paste(page, text, html);
    await clickUnderlined(page, "ministro");
    await firstFix(page).click();
    assert.equal((await texts(page))[3], mended);
    await press(page, "Nuovo articolo");
  }
});

test("a paste into a sentence keeps its link and its spaces, and is undone", async (t) => {
  const page = await openPage(t);
  await paste(page, "Oggi parla");
  await paste(page, " Anna Riva", '<a href="https://example.org/riva"> Anna Riva</a>');
  await press(page, "Copia il testo");
  await copied(page);
  assert.deepEqual(await clipboard(page), {
    text: "Oggi parla Anna Riva",
    html: "Oggi parla [Anna Riva](https://example.org/riva)",
  });
  await page.keyboard.press("Control+z");
  assert.equal((await texts(page))[3], "Oggi parla");
});

test("a new article has neither the headline nor the dismissals of the last, which undo brings back", async (t) => {
  const page = await openPage(t);
  await paste(page, `Il processo\n${LAWYER}`);
  await clickUnderlined(page, "avvocatessa");
  await press(page, "Va bene così");
  await press(page, "Nuovo articolo");
  assert.deepEqual(await texts(page), ["", "", "", ""]);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await texts(page), ["", "Il processo", "", LAWYER]);
  await page.getByText("Niente da segnalare").waitFor();
  await press(page, "Nuovo articolo");
  await paste(page, LAWYER);
  await underlined(page, "avvocatessa");
});

test("a placeholder is shown instead of copied, cannot be dismissed, and is typed over", async (t) => {
  const page = await openPage(t);
  await page.fill("#headline", "⟦chi?⟧ ha ucciso Marta Neri");
  await press(page, "Copia il testo");
  await remark(page, "Non è stato copiato nulla");
  const card = page.getByRole("dialog", { name: "Errore: ⟦chi?⟧" });
  assert.deepEqual(await card.getByRole("button").allInnerTexts(), ["Perché?"]);
  await page.keyboard.press("Escape");
  await page.keyboard.type("Riva");
  assert.equal((await texts(page))[1], "Riva ha ucciso Marta Neri");
});

test("with a silent server the text is copied with a warning, but a placeholder is not", async (t) => {
  const page = await openPage(t);
  t.after(server.thaw);
  server.freeze();
  await page.fill("#body", "Oggi piove.");
  await press(page, "Copia il testo");
  await remark(page, "Copiato, ma non controllato");
  assert.equal(await page.locator("#status.checked").count(), 0);
  await page.locator("#status.offline").waitFor();
  await page.fill("#body", "⟦chi?⟧ ha parlato.");
  await press(page, "Copia il testo");
  await remark(page, "Non è stato copiato nulla");
  assert.equal((await clipboard(page)).text, "Oggi piove.");
});

test("a refused copy says that nothing was copied", async (t) => {
  const page = await openPage(t);
  await page.fill("#body", "Oggi piove.");
  await page.evaluate(
    () => void (navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"))),
  );
  await press(page, "Copia il testo");
  await remark(page, "Non è stato copiato nulla: il browser");
});

test("the ring stays on the first headline through later rewordings", async (t) => {
  const page = await openPage(t);
  await paste(page, `${KILLING}\n${KILLING} martedì sera.`);
  await page.locator("#telling", { hasText: "passiva" }).waitFor();
  const scores = () => page.locator("#questions .score :last-child").allInnerTexts();
  const passive = await scores();
  await page.fill("#headline", "Il marito ha ucciso Marta Neri");
  await page.locator("#telling", { hasText: "attiva" }).waitFor();
  assert.equal(passive.length, 13);
  assert.notDeepEqual(await scores(), passive);
  await page.focus("#body");
  await page.fill("#headline", "Marta Neri è stata accoltellata");
  await page.locator("#telling", { hasText: "passiva" }).waitFor();
  assert.match(await page.innerText("#before"), new RegExp(KILLING));
});

test("a headline of two sentences blames the attacker whom the second names", async (t) => {
  const page = await openPage(t);
  await page.fill("#headline", "Tragedia in villa. Il marito uccide Marta Neri");
  await page.locator("#verdict", { hasText: "autore indicato" }).waitFor();
});

test("a near tie is no clear answer", async (t) => {
  const page = await openPage(t);
  await page.evaluate(async () => {
    const [{ Panel }, { questions }] = await Promise.all([import("/page/panel.js"), import("/page/words.js")]);
    const zeros = (answers) => Object.fromEntries(answers.map(({ attribute }) => [attribute, 0]));
    const scores = Object.fromEntries(questions.map(({ question, answers }) => [question, zeros(answers)]));
    Object.assign(scores.blame, { object: 0.16, concept: 0.1, murderer: -0.08 });
    new Panel().show({ summary: scores, passages: [{ field: "headline", text: "", scores }] });
  });
  assert.equal(await page.textContent("#verdict"), "nessuna risposta netta");
  assert.equal(await page.locator(".salient").count(), 0);
});

test("the language changes and the draft stays, as text", async (t) => {
  const page = await openPage(t);
  const draft = `<img src=x> ${LAWYER}`;
  await paste(page, draft);
  await page.locator("#findings", { hasText: "femminile" }).waitFor();
  await press(page, "English");
  await page.locator("#findings", { hasText: "feminine" }).waitFor();
  assert.equal(await page.textContent("#body"), draft);
  assert.equal(await page.locator("img").count(), 0);
});

test("a missing, wrong or changed token is told, and the draft outlasts a reload", async (t) => {
  let own = await startServer();
  t.after(() => own.stop());
  const page = await newTab(t, browser);
  page.on("dialog", (dialog) => dialog.accept());
  const enter = async (token) => {
    await page.getByLabel("token").fill(token);
    await page.keyboard.press("Enter");
  };
  const refusal = page.locator("#problem", { hasText: "rifiuta questo token" });
  await page.goto(own.url);
  await paste(page, LAWYER, `<p>${LAWYER.replace("Marta Neri", "<b>$&</b>")}</p>`);
  await enter("not-the-token-of-this-server");
  await refusal.waitFor();
  await enter(TOKEN);
  await underlined(page, "avvocatessa");
  assert.ok(await page.locator("#access").isHidden());

  await own.stop();
  own = await startServer([], own.port, `new-${TOKEN}`);
  await refusal.waitFor();
  await page.reload();
  await enter(`new-${TOKEN}`);
  await underlined(page, "avvocatessa");
  assert.equal((await texts(page))[3], LAWYER.replace("Marta Neri", "**$&**"));
});

test("on a phone the example and its card fit the screen", async (t) => {
  const page = await openPage(t, PHONE);
  await press(page, "Prova un esempio");
  await page.locator("#findings button", { hasText: "avvocatessa" }).click();
  const card = await page.getByRole("dialog").boundingBox();
  assert.ok(card.x >= 0 && card.y >= 0 && card.x + card.width <= 360 && card.y + card.height <= 740);
  assert.equal(await overflows(page), false);
  await firstFix(page).click();
  assert.match(await page.textContent("#body"), /l'avvocata /);
});
