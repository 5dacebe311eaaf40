import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  clickUnderlined,
  firstFix,
  KILLING,
  LAWYER,
  MINISTER,
  MINISTER_MENDED,
  startBrowser,
  startServer,
  TOKEN,
  underlined,
} from "../../web/test/harness.js";
import { canvasOf, cleanups, paragraph, startWordPress } from "./wordpress.js";

const RICH = 'Ieri <a href="https://example.org/neri">il ministro</a> <strong>Marta Neri</strong> è stato ricevuto.';
const RICH_MENDED = RICH.replace("il ministro", "la ministra").replace("stato ricevuto", "stata ricevuta");
const PLACEHOLDER = "⟦chi?⟧ ha parlato.";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const edited = (page, name) =>
  page.evaluate((name) => wp.data.select("core/editor").getEditedPostAttribute(name), name);
const until = (page, name, part) =>
  page.waitForFunction(
    ([name, part]) => wp.data.select("core/editor").getEditedPostAttribute(name).includes(part),
    [name, part],
  );
const notice = (page, words) => page.locator(".components-notice", { hasText: words });
const saved = (page) =>
  page.waitForFunction(() => {
    const editor = wp.data.select("core/editor");
    return !editor.isEditedPostDirty() && !editor.isSavingPost();
  });

const underlinedBeside = (frame, name) =>
  frame.waitForFunction(
    (name) =>
      [...CSS.highlights.values()].flatMap((h) => [...h]).some((range) => range.startContainer.data?.includes(name)),
    name,
  );

async function openSidebar(page) {
  await page.locator(".interface-pinned-items").getByRole("button", { name: "equa" }).click();
  await page.locator(".equa-status.checked").waitFor();
}

async function pressPublish(page) {
  await page.click(".editor-post-publish-panel__toggle");
  return page.locator(".editor-post-publish-panel .editor-post-publish-button");
}

for (const source of ["debian", "npm"]) {
  describe(`WordPress from ${source}`, () => {
    const { later, finish } = cleanups();
    let site;
    before(async () => {
      const browser = await startBrowser();
      later(() => browser.close());
      site = await startWordPress(source, browser, later);
    });
    after(finish);

    test("one click opens a card, and its fix is saved, keeps its markup and is one step of undo", async (t) => {
      const post_content = [paragraph("Roma &amp; dintorni."), paragraph(RICH)].join("\n\n");
      const { page, stored } = await site.edit(t, { post_title: "Visita", post_content });
      const canvas = await canvasOf(page);
      assert.equal(canvas !== page.mainFrame(), source === "npm");
      await clickUnderlined(page, "ministro", canvas);
      await firstFix(page).click();
      assert.equal(await edited(page, "content"), post_content.replace(RICH, RICH_MENDED));
      await page.keyboard.press("Control+z");
      await underlined(canvas, "ministro");
      assert.equal(await edited(page, "content"), post_content);

      await canvas.getByText("Ieri").click({ position: { x: 2, y: 5 } });
      await page.keyboard.press("End");
      await page.keyboard.type(" Poi.");
      await clickUnderlined(page, "ministro", canvas);
      await firstFix(page).click();
      await page.keyboard.press("Control+z");
      await until(page, "content", `${RICH} Poi.`);
      await clickUnderlined(page, "ministro", canvas);
      await firstFix(page).click();
      await page.click(".editor-post-save-draft");
      await saved(page);
      assert.equal((await stored()).post_content, post_content.replace(RICH, `${RICH_MENDED} Poi.`));
    });

    test("the title, the excerpt and every kind of block are underlined and mended", async (t) => {
      const sentence = (name) => MINISTER.replace("Marta Neri", name);
      const post = {
        post_title: sentence("Anna Riva").slice(0, -1),
        post_excerpt: `Rossi & figli. ${sentence("Elena Bardi")}`,
        post_content: [
          `<!-- wp:heading {"level":3} -->\n<h3>${sentence("Giulia Serra")}</h3>\n<!-- /wp:heading -->`,
          `<!-- wp:list -->\n<ul><!-- wp:list-item -->\n<li>${sentence("Laura Conti")}</li>\n<!-- /wp:list-item --></ul>\n<!-- /wp:list -->`,
          `<!-- wp:table -->\n<figure class="wp-block-table"><table><tbody><tr><td>Oggi</td><td>${sentence("Paola Fabbri")}</td></tr></tbody></table><figcaption class="wp-element-caption">${sentence("Daniela Vitali")}</figcaption></figure>\n<!-- /wp:table -->`,
          `<!-- wp:group -->\n<div class="wp-block-group">${paragraph(sentence("Silvia Greco"))}</div>\n<!-- /wp:group -->`,
          `<!-- wp:quote -->\n<blockquote class="wp-block-quote">${paragraph(sentence("Marta Neri"))}</blockquote>\n<!-- /wp:quote -->`,
          `<p>${sentence("Roberta Gallo")}</p>`,
        ].join("\n\n"),
      };
      const { page, stored } = await site.edit(t, post);
      const canvas = await canvasOf(page);
      await underlined(canvas, "ministro");
      for (const name of ["Riva", "Serra", "Conti", "Fabbri", "Vitali", "Greco"]) await underlinedBeside(canvas, name);
      await page.getByRole("button", { name: /^(Edit e|E)xcerpt$/ }).click();
      await underlinedBeside(page, "Bardi");

      await openSidebar(page);
      await button(page, "Applica le correzioni sicure").click();
      await page.click(".editor-post-save-draft");
      await saved(page);
      const { post_title, post_excerpt, post_content } = await stored();
      const mended = (name) => MINISTER_MENDED.replace("Marta Neri", name);
      assert.equal(post_title, mended("Anna Riva").slice(0, -1));
      assert.equal(post_excerpt.replace("&amp;", "&"), `Rossi & figli. ${mended("Elena Bardi")}`);
      for (const name of [
        "Giulia Serra",
        "Laura Conti",
        "Paola Fabbri",
        "Daniela Vitali",
        "Silvia Greco",
        "Roberta Gallo",
      ]) {
        assert.ok(post_content.includes(`>${mended(name)}<`), `${name} in ${post_content}`);
      }
      assert.ok(post_content.includes(MINISTER), "the quotation is left as it is");
    });

    test("the sidebar shows blame and findings, and bold follows its words through a rewrite", async (t) => {
      const post_content = paragraph(`${KILLING.replace("Marta Neri", "<strong>$&</strong>")} ieri sera.`);
      const { page } = await site.edit(t, { post_title: "Il marito uccide Marta Neri", post_content });
      await openSidebar(page);
      await page.locator(".equa-panel p", { hasText: "Titolo: autore indicato" }).waitFor();
      assert.equal(await page.locator(".equa-score").count(), 10);
      await page.locator(".equa-findings button", { hasText: "uccisa" }).click();
      await firstFix(page).click();
      const content = await edited(page, "content");
      assert.doesNotMatch(content, /dal marito/);
      assert.deepEqual(content.match(/<strong>.*<\/strong>/g), ["<strong>Marta Neri</strong>"]);
    });

    test("a fix that leaves a placeholder selects it", async (t) => {
      const post_content = paragraph("Il marito ha confessato l'omicidio della moglie.");
      const { page } = await site.edit(t, { post_title: "Donna uccisa a coltellate", post_content });
      const canvas = await canvasOf(page);
      await clickUnderlined(page, "uccisa", canvas);
      await page.locator(".equa-card .fix", { hasText: "⟦" }).first().click();
      await canvas.waitForFunction(() => /^⟦.*⟧$/.test(getSelection()));
      await page.keyboard.type("Riva");
      await until(page, "title", "Riva ");
      assert.doesNotMatch(await edited(page, "title"), /[⟦⟧]/);
    });

    test("with the server down she is told, and only a placeholder keeps her from publishing", async (t) => {
      await site.server.stop();
      t.after(async () => (site.server = await startServer(["--allow-origin", site.url], site.server.port)));
      const { page, stored } = await site.edit(t, { post_title: "Visita", post_content: paragraph(PLACEHOLDER) });
      await notice(page, "Puoi comunque salvare e pubblicare").waitFor();
      await (await canvasOf(page)).locator(".editor-post-title").pressSequentially("La ");
      await page.click(".editor-post-save-draft");
      await saved(page);
      assert.equal((await stored()).post_title, "La Visita");

      const publish = await pressPublish(page);
      await notice(page, "Non si può ancora pubblicare").waitFor();
      await publish.and(page.locator("[aria-disabled=true]")).click({ force: true });
      await page.locator(".editor-post-publish-panel .equa-findings", { hasText: "⟦chi?⟧" }).waitFor();
      assert.equal((await stored()).post_status, "draft");

      await button(page, "Mostra").click();
      await page.keyboard.press("Escape");
      await page.keyboard.type("Riva");
      await until(page, "content", "Riva ha parlato.");
      await (await pressPublish(page)).click();
      await page.waitForFunction(() => wp.data.select("core/editor").isCurrentPostPublished());
      assert.equal((await stored()).post_status, "publish");
    });

    test("a published post cannot be updated with a placeholder, and underlines follow a new canvas", async (t) => {
      const { page } = await site.edit(t, {
        post_title: "Visita",
        post_content: paragraph(LAWYER),
        post_status: "publish",
      });
      const canvas = await canvasOf(page);
      await underlined(canvas, "avvocatessa");
      await canvas.locator(".editor-post-title").fill(PLACEHOLDER);
      await notice(page, "Non si può ancora pubblicare").waitFor();
      await page.locator(".editor-post-publish-button[aria-disabled=true]").waitFor();
      await canvas.locator(".editor-post-title").fill("Il processo");
      await page.locator(".editor-post-publish-button[aria-disabled=false]").waitFor();

      await page.keyboard.press("Control+Shift+Alt+m");
      await page.locator(".editor-post-text-editor").waitFor();
      await button(page, "Exit code editor").click();
      await clickUnderlined(page, "avvocatessa", await canvasOf(page));
      await firstFix(page).click();
      await until(page, "content", "avvocata ");
    });

    test("in the classic editor a fix is saved, and a placeholder stops publishing", async (t) => {
      const { page, stored } = await site.edit(t, { post_title: PLACEHOLDER, post_content: RICH }, "&classic");
      await page.locator("#equa-panel", { hasText: "ministro" }).waitFor();
      await clickUnderlined(
        page,
        "ministro",
        await (await page.locator("#content_ifr").elementHandle()).contentFrame(),
      );
      await firstFix(page).click();
      await page.click("#publish");
      await page.getByRole("dialog", { name: "Errore: ⟦chi?⟧" }).waitFor();
      await page.keyboard.press("Escape");
      await page.keyboard.type("Riva");
      await page.locator(".equa-status.checked").waitFor();
      await Promise.all([page.waitForURL((url) => !url.searchParams.has("classic")), page.click("#publish")]);
      const { post_title, post_content, post_status } = await stored();
      assert.deepEqual([post_title, post_content, post_status], ["Riva ha parlato.", RICH_MENDED, "publish"]);
    });

    test("the token reaches only those who edit posts", async (t) => {
      const id = await site.php("wp_insert_post($input)", {
        post_content: `${LAWYER} ${KILLING}.`,
        post_status: "publish",
      });
      const paths = [
        "/",
        `/?p=${id}`,
        "/?rest_route=/wp/v2/settings",
        "/wp-admin/profile.php",
        "/wp-admin/post-new.php",
        `/wp-admin/post.php?action=edit&post=${id}`,
        "/wp-admin/options-general.php?page=equa",
      ];
      const telling = {};
      for (const user of ["nobody", "subscriber", "author", "administrator"]) {
        const { request } = await site.logIn(t, user);
        const pages = await Promise.all(paths.map(async (path) => (await request.get(site.url + path)).text()));
        telling[user] = paths.filter((_, at) => pages[at].includes(TOKEN));
      }
      assert.deepEqual(telling, {
        nobody: [],
        subscriber: [],
        author: [paths[4]],
        administrator: [paths[4], paths[5]],
      });
    });

    test("a wrong setting is refused, an empty token keeps the old one, and PHP has no complaint", async (t) => {
      const page = await site.logIn(t, "administrator");
      await page.goto(`${site.url}/wp-admin/options-general.php?page=equa`);
      await page.getByLabel("Server").fill("ftp://127.0.0.1");
      await page.click("#submit");
      await page.getByText("The server was not changed").waitFor();
      assert.deepEqual(await site.php("[get_option('equa_server'), get_option('equa_token')]"), [
        site.server.url,
        TOKEN,
      ]);
      assert.doesNotMatch(await site.log(), /plugins\/equa/);
    });
  });
}
