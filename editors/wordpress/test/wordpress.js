import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { newTab, startServer, TOKEN } from "../../web/test/harness.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = promisify(execFile);
const ENV = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

/** Starts a program, and waits for the line in which it says that it is ready. */
async function startUntil(ready, command, args) {
  const child = spawn(command, args, { env: ENV, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const lines = [];
  for await (const line of createInterface(child.stderr)) {
    const match = line.match(ready);
    if (match) return (child.stderr.resume(), { match, stop: () => (child.kill(), exited) });
    lines.push(line);
  }
  throw new Error(`${command} did not start:\n${lines.join("\n")}`);
}

async function startDatabase(folder) {
  const options = [
    "--no-defaults",
    `--datadir=${folder}`,
    `--user=${userInfo().username}`,
    "--innodb-log-file-size=8M",
  ];
  await run("mariadb-install-db", [...options, "--auth-root-authentication-method=normal", "--skip-test-db"], {
    env: ENV,
  });
  const socket = join(folder, "socket");
  const { stop } = await startUntil(/ready for connections/, "mariadbd", [
    ...options,
    "--skip-networking",
    `--socket=${socket}`,
  ]);
  await run("mariadb", ["--no-defaults", `--socket=${socket}`, "--user=root", "--execute=CREATE DATABASE wordpress"]);
  return { socket, stop };
}

function configOf(constants) {
  const lines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  return ["<?php", ...lines, "$table_prefix = 'wp_';", "require_once ABSPATH . 'wp-settings.php';"].join("\n");
}

/**
 * A real WordPress, `debian` or `npm` as `.ci/wordpress` unpacks them, with its database and equa's server.
 * An administrator has uploaded the plugin's zip, and entered the server and its token.
 */
export async function startWordPress(source, browser, later) {
  const folder = await mkdtemp(join(tmpdir(), "equa-"));
  later(() => rm(folder, { recursive: true }));
  const [root, log] = [join(folder, "site"), join(folder, "php.log")];
  const [database] = await Promise.all([
    startDatabase(join(folder, "database")).then((database) => (later(database.stop), database)),
    cp(here(`../../../.ci/tools/wordpress/${source}`), root, { recursive: true }),
  ]);
  const php = await startUntil(/http:[\d/.:]+/, "php", ["-d", "opcache.enable_cli=1", "-S", "127.0.0.1:0", "-t", root]);
  later(php.stop);
  const [url] = php.match;
  const files = {
    "wp-config.php": configOf({
      DB_HOST: `localhost:${database.socket}`,
      DB_NAME: "wordpress",
      DB_USER: "root",
      DB_PASSWORD: "",
      DB_CHARSET: "utf8mb4",
      WP_HOME: url,
      WP_SITEURL: url,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      FS_METHOD: "direct",
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: log,
    }),
    "wp-content/themes/plain/style.css": "/* Theme Name: Plain */",
    "wp-content/themes/plain/index.php": "<?php wp_head(); the_post(); the_content(); wp_footer();",
    "wp-content/mu-plugins/classic.php":
      "<?php add_filter('use_block_editor_for_post', fn () => !isset($_GET['classic']));",
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(join(root, path, ".."), { recursive: true });
    await writeFile(join(root, path), content);
  }
  await run("php", [here("install.php")], { cwd: root });

  const site = {
    url,
    server: await startServer(["--allow-origin", url]),
    log: () => readFile(log, "utf8").catch(() => ""),
    /** Runs PHP inside WordPress, and gives back its value. */
    async php(expression, input) {
      const code = `require 'wp-load.php'; kses_remove_filters(); $input = json_decode($argv[1], true); echo json_encode(${expression});`;
      return JSON.parse((await run("php", ["-r", code, JSON.stringify(input ?? null)], { cwd: root })).stdout);
    },
    async logIn(test, user) {
      const page = await newTab(test, browser, { viewport: { width: 1400, height: 1000 } });
      await page.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: "password" }, maxRedirects: 0 });
      page.on("dialog", (dialog) => dialog.accept());
      return page;
    },
    /** Makes a draft, and opens it as its author. */
    async edit(test, post, query = "") {
      const id = await site.php(
        "wp_insert_post(wp_slash($input + ['post_author' => get_user_by('login', 'author')->ID]))",
        post,
      );
      const page = await site.logIn(test, "author");
      await page.goto(`${url}/wp-admin/post.php?action=edit&post=${id}${query}`);
      return { page, stored: () => site.php("get_post($input)", id) };
    },
  };
  later(() => site.server.stop());

  const page = await site.logIn({ after: later }, "administrator");
  await page.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
  await page.setInputFiles("#pluginzip", here("../dist/equa-wordpress.zip"));
  await page.click("#install-plugin-submit");
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await page.getByRole("link", { name: "until you enter its server" }).click();
  await page.getByLabel("Server").fill(`${site.server.url}/`);
  await page.getByLabel("Token").fill(TOKEN);
  await page.click("#submit");
  await page.getByText("Settings saved").waitFor();
  await page.close();
  return site;
}

/** Gathers what must be undone at the end, and undoes it last first. */
export function cleanups() {
  const steps = [];
  const finish = async () => {
    for (const step of steps.reverse()) await step();
  };
  return { later: (step) => steps.push(step), finish };
}

/** The frame that shows the blocks: an iframe in newer versions. */
export async function canvasOf(page) {
  const canvas = await page.locator("iframe[name=editor-canvas], .is-root-container").first().elementHandle();
  return (await canvas.contentFrame()) ?? page.mainFrame();
}

export const paragraph = (html) => `<!-- wp:paragraph -->\n<p>${html}</p>\n<!-- /wp:paragraph -->`;
