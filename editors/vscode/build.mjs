// Bundles the extension, and gathers the licences of what the package carries.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

const bundled = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []));
/** @type {(title: string, folder: string) => string} */
const licence = (title, folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  return `==== ${title} ====\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
};
const licences = [
  licence("The extension", ".."),
  ...[...bundled].map((folder) => licence(folder.replace(/.*\//, ""), folder)),
  licence("The program bin/equa", "../.."),
];
writeFileSync("LICENSE.txt", licences.join("\n\n"));
