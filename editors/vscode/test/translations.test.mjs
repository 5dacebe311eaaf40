import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (file) => readFileSync(file, "utf8");
const keys = (file) => new Set(Object.keys(JSON.parse(read(file))));
const used = (text, pattern) => new Set([...text.matchAll(pattern)].map((match) => match[1]));

test("every setting and command is described in English and Italian", () => {
  const described = used(read("package.json"), /"%(.+?)%"/g);
  assert.deepEqual(keys("package.nls.json"), described);
  assert.deepEqual(keys("package.nls.it.json"), described);
});

test("every message has its Italian", () => {
  const source = readdirSync("src").map((file) => read(`src/${file}`));
  assert.deepEqual(keys("l10n/bundle.l10n.it.json"), used(source.join(), /l10n\.t\(\s*"(.+?)"/g));
});
