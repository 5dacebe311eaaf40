// Real VS Code in a scratch folder: code-server with the packaged extension installed, shown in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.fontSize": 15,
  "editor.hover.above": false,
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "files.autoSave": "off",
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "workbench.editor.enablePreview": false,
  "workbench.editor.languageDetection": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};
const SLOW_START_MS = 300_000;
const OFFLINE = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];

export class Workbench {
  scratch = mkdtempSync(join(tmpdir(), "equa-"));
  folder = join(this.scratch, "redazione");

  async start(files) {
    mkdirSync(this.folder);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
    this.configure({});

    const homes = { XDG_DATA_HOME: this.scratch, XDG_CONFIG_HOME: this.scratch };
    const env = { ...process.env, ...homes, ORT_DYLIB_PATH: "", EXTENSIONS_GALLERY: "{}" };
    const vsix = readdirSync(".").find((file) => file.endsWith(".vsix"));
    if (!vsix) throw new Error("there is no .vsix: run `npm run package` first");
    const extensions = ["--extensions-dir", join(this.scratch, "extensions")];
    execFileSync("code-server", [...extensions, "--install-extension", resolve(vsix)], { env });

    const options = [...extensions, ...OFFLINE, "--disable-workspace-trust", "--bind-addr", "127.0.0.1:0", this.folder];
    const password = randomUUID();
    this.server = spawn("code-server", options, {
      env: { ...env, PASSWORD: password },
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    let address;
    for await (const line of createInterface(this.server.stdout)) {
      if ((address = line.match(/listening on (http:\S+)/)?.[1])) break;
    }
    this.server.stdout.resume();

    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    // VS Code would fetch its built-in pages from the web: nothing but the loopback is resolved.
    const args = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    this.browser = await chromium.launch({ executablePath, args });
    this.page = await this.browser.newPage({ viewport: { width: 1200, height: 720 } });
    this.page.setDefaultTimeout(90_000);
    await this.page.request.post(`${address}login`, { form: { password } });
    await this.page.goto(address, { waitUntil: "commit" });
    await this.page.locator(".explorer-item").first().waitFor({ timeout: SLOW_START_MS });
    await this.open(Object.keys(files)[0]);
    await this.page.locator(".statusbar-item", { hasText: "equa" }).waitFor({ timeout: SLOW_START_MS });
  }

  async stop() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Writes this machine's settings, as its user would. */
  configure(settings) {
    for (const scope of ["User", "Machine"]) {
      const [folder, draft] = [join(this.scratch, "code-server", scope), join(this.scratch, "settings.json")];
      mkdirSync(folder, { recursive: true });
      // In one step, so that VS Code never reads an empty file.
      writeFileSync(draft, JSON.stringify({ ...SETTINGS, ...settings }));
      renameSync(draft, join(folder, "settings.json"));
    }
  }

  ownSettings() {
    return ["User", "Machine"]
      .map((scope) => readFileSync(join(this.scratch, "code-server", scope, "settings.json")))
      .join();
  }

  shown(selector, hasText) {
    return this.page.locator(selector, { hasText }).filter({ visible: true }).first();
  }

  async see(selector, hasText) {
    const found = this.shown(selector, hasText);
    await found.waitFor();
    return found;
  }

  async click(selector, hasText) {
    await (await this.see(selector, hasText)).click();
  }

  /** A menu lists what applies when it opens, which may be before the editor or the server is ready. */
  async choose(openMenu, entry, tries = 10) {
    await openMenu();
    try {
      // The menu of fixes ignores clicks until the mouse has moved over it.
      await entry.hover({ force: true, timeout: 8000 });
    } catch (error) {
      if (tries === 1) throw error;
      await this.page.keyboard.press("Escape");
      return this.choose(openMenu, entry, tries - 1);
    }
    await entry.click();
  }

  async run(command) {
    const openPalette = async () => {
      await this.page.keyboard.press("F1");
      await (await this.see(".quick-input-box input")).fill(`>${command}`);
    };
    await this.choose(openPalette, this.shown(".quick-input-list .label-name", command));
  }

  async open(name) {
    await this.click(".explorer-item", name);
    await this.see(".tab.active", name);
  }

  /** Moves the mouse to the middle of an underline, which is drawn beneath the text. */
  async pointAt(severity) {
    const { x, y, width, height } = await (await this.see(`.squiggly-${severity}`)).boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  }

  async quickFix(title, severity = "warning") {
    const openFixes = async () => {
      await this.pointAt(severity);
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.page.keyboard.press("Control+.");
    };
    await this.choose(openFixes, this.shown(".action-widget .monaco-list-row", title));
  }

  async seeNoWarning() {
    await this.seeNo(".squiggly-warning");
  }

  async seeNo(selector, hasText) {
    await this.page.locator(selector, { hasText }).first().waitFor({ state: "hidden" });
  }
}
