/* global attach, checker, editor, start */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { clickUnderlined, firstFix, marked, MINISTER, MINISTER_MENDED, underlined } from "./harness.js";
import { notice, openCms, status } from "./site.js";

const LINK = "https://example.org/neri";

async function openEditor(t, name, html) {
  const page = await openCms(t);
  await page.addScriptTag({ url: `/${name}.js` });
  await page.evaluate(async (html) => {
    document.forms[0].style.display = "none";
    window.editor = await start(document.querySelector("#editor"), html);
    attach({ body: editor.field });
  }, html);
  await status(page, "checked");
  return {
    page,
    frame: page.frames().at(-1),
    saved: async () => marked(page, await page.evaluate(() => editor.saved())),
  };
}

/** Applies a fix of one's own, so that a test does not rest on how the server words a rewrite. */
function rewrite(page, edits) {
  return page.evaluate((edits) => {
    const at = (offset) => ({ line: 0, character: "<p>".length + offset });
    const toEdit = ([from, to, newText]) => ({ range: { start: at(from), end: at(to) }, newText });
    checker.refresh();
    return checker.apply({ version: checker.version, edits: edits.map(toEdit) });
  }, edits);
}

function seeded(state) {
  return (bound) => (state = (state * 48271) % 0x7fffffff) % bound;
}

/** The saved words in their order, each with its bold, italics and link. */
function stylesByWord(page) {
  return page.evaluate(() => {
    const { body } = new DOMParser().parseFromString(editor.saved(), "text/html");
    const styles = {};
    for (const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT); walker.nextNode();) {
      const { data, parentElement } = walker.currentNode;
      const [bold, italic, link] = ["b, strong", "i, em", "a"].map((tags) => parentElement.closest(tags));
      for (const word of data.match(/\w+/g) ?? []) styles[word] = [!bold, !italic, link?.getAttribute("href")].join();
    }
    return styles;
  });
}

for (const name of ["ckeditor", "contenteditable", "lexical", "prosemirror", "quill", "tinymce", "tiptap"]) {
  describe(name, () => {
    test("a fix reaches the saved state, keeps bold and links, and is one step of undo", async (t) => {
      const html = `<p>Roma &amp; dintorni.</p><p>Ieri <a href="${LINK}">il ministro</a> <strong>Marta Neri</strong> è stato ricevuto al Quirinale.</p>`;
      const original = `Roma & dintorni.\nIeri [il ministro](${LINK}) **Marta Neri** è stato ricevuto al Quirinale.`;
      const mended = `Roma & dintorni.\nIeri [la ministra](${LINK}) **Marta Neri** è stata ricevuta al Quirinale.`;
      const { page, frame, saved } = await openEditor(t, name, html);
      await clickUnderlined(page, "ministro", frame);
      assert.equal(await saved(), original);
      await firstFix(page).click();
      assert.equal(await saved(), mended);
      await page.waitForFunction(() => checker.status === "checked" && checker.findings.length === 0);
      await page.keyboard.press("Control+z");
      await underlined(frame, "ministro");
      assert.equal(await saved(), original);
    });

    test("bold and links follow the words that a rewrite moves, however it is cut into edits", async (t) => {
      const html = `<p><strong>Marta Neri</strong> è stata uccisa dal <a href="${LINK}">marito</a> ieri sera.</p>`;
      const { page, frame, saved } = await openEditor(t, name, html);
      const whole = [[0, 36, "Il marito ha ucciso Marta Neri"]];
      const byWords = [
        [0, 5, "Il"],
        [6, 10, "marito"],
        [11, 18, "ha"],
        [19, 25, "ucciso"],
        [26, 29, "Marta"],
        [30, 36, "Neri"],
      ];
      for (const edits of [whole, byWords]) {
        assert.ok(await rewrite(page, edits));
        assert.equal(await saved(), `Il [marito](${LINK}) ha ucciso **Marta Neri** ieri sera.`);
        await page.keyboard.press("Control+z");
        await frame.getByText("è stata uccisa dal").waitFor();
      }
    });

    test("each word keeps its styles through any reordering", async (t) => {
      const random = seeded(17);
      const html =
        `<p><strong>alba bosco</strong> cielo <a href="${LINK}">duna <strong>estate</strong> fiume</a> ` +
        `<em>grano <a href="${LINK}/2">isola</a></em> luna mare</p>`;
      let words = "alba bosco cielo duna estate fiume grano isola luna mare".split(" ");
      const { page } = await openEditor(t, name, html);
      const styles = await stylesByWord(page);
      assert.equal(new Set(Object.values(styles)).size, 6);
      for (let round = 0; round < 15; round++) {
        const length = words.join(" ").length;
        words = words
          .map((word) => [random(1000), word])
          .sort(([one], [other]) => one - other)
          .map(([, word]) => word);
        assert.ok(await rewrite(page, [[0, length, words.join(" ")]]), `round ${round}`);
        assert.deepEqual(
          Object.entries(await stylesByWord(page)),
          words.map((word) => [word, styles[word]]),
        );
      }
    });

    test("a placeholder is selected after its fix, and typing replaces it", async (t) => {
      const { page, saved } = await openEditor(t, name, "<p><strong>Marta Neri</strong> è stata uccisa ieri.</p>");
      assert.ok(await rewrite(page, [[0, 25, "⟦chi?⟧ ha ucciso Marta Neri"]]));
      await page.keyboard.type("Riva");
      await page.waitForFunction(() => editor.saved().includes("Riva"));
      assert.equal(await saved(), "Riva ha ucciso **Marta Neri** ieri.");
    });
  });
}

for (const [name, property] of [
  ["prosemirror", "dom"],
  ["quill", "root"],
]) {
  test(`${name}, given only its element, saves a fix too`, async (t) => {
    const { page, saved } = await openEditor(
      t,
      name,
      `<p>${MINISTER.replace("Marta Neri", "<strong>$&</strong>")}</p>`,
    );
    await page.evaluate((property) => (checker.detach(), attach({ body: editor.field[property] })), property);
    await clickUnderlined(page, "ministro");
    await firstFix(page).click();
    await page.waitForFunction(() => editor.saved().includes("ricevuta"));
    assert.equal(await saved(), MINISTER_MENDED.replace("Marta Neri", "**$&**"));
  });
}

test("no fix is offered that would lose a link or an image, or alter a quotation", async (t) => {
  const { page } = await openEditor(t, "contenteditable", `<blockquote><p>${MINISTER}</p></blockquote>`);
  assert.deepEqual(await page.evaluate(() => checker.findings.flatMap(({ fixes }) => fixes)), []);
  for (const middle of [`<a href="${LINK}">dal</a>`, "dal<img>"]) {
    const html = `<p>Marta Neri è stata uccisa ${middle} marito.</p>`;
    await page.locator("#editor").evaluate((body, innerHTML) => void Object.assign(body, { innerHTML }), html);
    assert.equal(await rewrite(page, [[0, 36, "Il marito ha ucciso Marta Neri"]]), false);
    assert.equal(await page.innerHTML("#editor"), html);
  }
});

test("in a bare contenteditable, fixes and typing are undone and redone in their order", async (t) => {
  const { page, saved } = await openEditor(t, "contenteditable", `<p>${MINISTER}</p>`);
  const states = [await saved()];
  await page.locator("#editor").press("Control+End");
  for (const step of [
    () => page.keyboard.type("."),
    () => status(page, "checked").then(() => page.evaluate(() => checker.applySafeFixes())),
    () => page.keyboard.type("!"),
  ]) {
    await step();
    states.push(await saved());
  }
  assert.equal(new Set(states).size, 4);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await saved(), states[2]);
  for (const state of [states[1], states[0]]) {
    await page.keyboard.press("Control+z");
    assert.equal(await saved(), state);
  }
});

test("a fix that an unknown editor takes back a moment later is reported", async (t) => {
  const { page, saved } = await openEditor(t, "contenteditable", `<p>${MINISTER}</p>`);
  await page.locator("#editor").evaluate((body) => {
    const { innerHTML } = body;
    body.oninput = () => queueMicrotask(() => Object.assign(body, { innerHTML }));
    checker.applySafeFixes();
  });
  await notice(page, "non ha dato il testo previsto");
  assert.equal(await saved(), MINISTER);
});

test("a fix in an editor that has become read-only is refused", async (t) => {
  const { page, saved } = await openEditor(t, "ckeditor", `<p>${MINISTER}</p>`);
  await page.evaluate(() => editor.field.ckeditorInstance.enableReadOnlyMode("locked"));
  assert.equal(await page.evaluate(() => checker.applySafeFixes()), false);
  await notice(page, "non si può modificare");
  assert.equal(await saved(), MINISTER);
});

test("a fix that TinyMCE's own plugins alter is undone", async (t) => {
  const { page, saved } = await openEditor(t, "tinymce", `<p>${MINISTER}</p>`);
  const isApplied = await page.evaluate(() => {
    window.tinymce.activeEditor.on("AddUndo", () => {
      const { firstChild: text } = editor.field.firstChild;
      text.data = text.data.replace("ministra", "MINISTRA");
    });
    return checker.applySafeFixes();
  });
  assert.equal(isApplied, false);
  await notice(page, "Correzione non applicata");
  assert.equal(await saved(), MINISTER);
});

test("TinyMCE with a transact of the site's own still has one step of undo", async (t) => {
  const { page, frame, saved } = await openEditor(t, "tinymce", `<p>${MINISTER}</p>`);
  await page.evaluate(() => {
    checker.detach();
    attach({ body: editor.field }, { transact: (change) => window.tinymce.activeEditor.undoManager.transact(change) });
  });
  await clickUnderlined(page, "ministro", frame);
  await firstFix(page).click();
  assert.equal(await saved(), MINISTER_MENDED);
  await page.keyboard.press("Control+z");
  assert.equal(await saved(), MINISTER);
});
