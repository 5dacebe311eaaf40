import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript" };
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function contentOf(path) {
  if (path.startsWith("/tinymce/")) return readFile(here(`../node_modules${path}`));
  if (path === "/ckeditor5.css") return readFile(here("../node_modules/ckeditor5/dist/ckeditor5.css"));
  if (!path.endsWith(".js")) return readFile(here(`cms${path}`));
  const { outputFiles } = await build({ entryPoints: [here(`cms${path}`)], bundle: true, write: false });
  return outputFiles[0].contents;
}

/** A newsroom's own site, on another origin than equa's, with editors from npm. */
export async function startCms() {
  const posts = [];
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    // With no content, so that the page stays and a second post would be seen.
    if (request.method === "POST") return (posts.push(await text(request)), response.writeHead(204).end());
    const content = await contentOf(pathname).catch(() => undefined);
    if (search === "?strict") response.setHeader("Content-Security-Policy", "style-src 'self'");
    response.writeHead(content ? 200 : 404, { "Content-Type": `${TYPES[extname(pathname)]}; charset=utf-8` });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, posts, stop: () => server.close() };
}
