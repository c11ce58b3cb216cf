// Opens games in headless Chromium. A test gives each frame itself, so none depends on the speed
// of the machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */

const BUILD = fileURLToPath(new URL("../../build", import.meta.url));
export const POGO = join(BUILD, "bin/pogo");
export const NATIVE_JUMPER = join(BUILD, "bin/pogo-jumper");
export const ADVENTURE_ZIP = join(BUILD, "web/adventure.zip");
export const SCREENSHOTS = join(BUILD, "web/screenshots");

// Only a page that has hung waits this long.
const PATIENCE = 180_000;

export const DESKTOP = { viewport: { width: 640, height: 480 } };
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** @param {string} target */
export const folderOf = (target) => join(BUILD, `web/bin/${target}-web`);

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.POGO_CHROMIUM ?? paths.find((path) => existsSync(path));
}

const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  timeout: PATIENCE,
  args: [
    "--disable-quic",
    "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--autoplay-policy=document-user-activation-required",
    "--enable-unsafe-swiftshader",
  ],
};

export const launch = () => chromium.launch(LAUNCH_OPTIONS);

/**
 * Runs `pogo serve`.
 * @param {string} site
 */
export async function serve(site) {
  const program = spawn(POGO, ["serve", site, "--port", "0"], { stdio: "pipe" });
  program.stderr.resume();
  for await (const line of createInterface(program.stdout)) {
    const stop = async () => {
      program.kill();
      await once(program, "exit");
    };
    return { address: line.match(/http:\S+/)?.[0] ?? "", stop };
  }
  throw new Error(`pogo serve did not start on ${site}`);
}

/** @param {string[]} words */
export const queryOf = (words) => `?${new URLSearchParams(words.map((word) => ["arg", word]))}`;

// Runs in the page, before its own scripts.
/** @param {boolean} isStepped */
function takeOverPage(isStepped) {
  /** @type {string[]} */
  const printed = [];
  console.log = (line) => printed.push(line);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let time = 0;
  if (isStepped) {
    window.requestAnimationFrame = (callback) => waiting.push(callback);
  }
  /** @type {(count: number, milliseconds: number) => Promise<void>} */
  const runFrames = async (count, milliseconds) => {
    for (let i = 0; i < count; i++) {
      time += milliseconds;
      waiting.splice(0).forEach((callback) => callback(time));
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  Object.assign(window, { printed, runFrames });
}

// A game in a tab, or in a frame of one.
export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.frame = page.mainFrame();
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    this.devTools = page.context().newCDPSession(page);
  }

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {{isStepped?: boolean}} [options]
   */
  static async make(context, { isStepped = true } = {}) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.addInitScript(takeOverPage, isStepped);
    return new Tab(page);
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    return this.settle();
  }

  // Waits until loading is over, one way or another, and says which.
  async settle() {
    await this.until(() => /running|ended|failed/.test(document.body.dataset.state ?? ""));
    await this.run(2);
    return this.state();
  }

  state() {
    return this.frame.evaluate(() => document.body.dataset.state);
  }

  /** @param {(() => unknown) | string} condition */
  async until(condition) {
    await this.frame.waitForFunction(condition, null, { polling: 20 });
  }

  // Each frame is 0.1 s, the longest that a game takes whole.
  async run(frames = 1) {
    await this.frame.evaluate(`runFrames(${frames}, 100)`);
  }

  /** @returns {Promise<string[]>} the lines of standard output */
  printed() {
    return this.frame.evaluate("printed");
  }

  /** @param {string[]} keys each is followed by time for a fade */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.run(8);
    }
  }

  async loseWebGl() {
    await this.frame.evaluate(async () => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const loser = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
      /** @type {(name: string) => Promise<Event>} */
      const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
      const restoreWebGl = () => {
        loser?.restoreContext();
        return event("webglcontextrestored");
      };
      Object.assign(window, { restoreWebGl });
      loser?.loseContext();
      await event("webglcontextlost");
    });
  }

  async restoreWebGl() {
    await this.frame.evaluate("restoreWebGl()");
  }

  /** @param {string} selector */
  async box(selector) {
    const box = await this.frame.locator(selector).boundingBox();
    if (!box) {
      throw new Error(`${selector} is not on show`);
    }
    return box;
  }

  /** @param {string} label of an on-screen button */
  async button(label) {
    const { x, y, width, height } = await this.box(`#pad [aria-label="${label}"]`);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async buttons() {
    const shown = this.frame.locator("#pad [role=button]:visible");
    return (await shown.evaluateAll((all) => all.map((button) => button.ariaLabel))).sort();
  }

  /**
   * Puts a finger down, or moves it.
   * @param {number} id
   * @param {Point} point
   */
  async touch(id, point) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, point);
    const touchPoints = [...this.fingers].map(([id, point]) => ({ id, ...point }));
    await (await this.devTools).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {number} id */
  async lift(id) {
    const touchPoints = [{ id, x: 0, y: 0, ...this.fingers.get(id) }];
    this.fingers.delete(id);
    await (await this.devTools).send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  /** @param {Point} point */
  async tap(point) {
    await this.touch(0, point);
    await this.run();
    await this.lift(0);
    await this.run(8);
  }

  /** @returns {Promise<Record<string, string>>} the text of each file that the browser has stored */
  stored() {
    return this.frame.evaluate(async () => {
      /** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
      const resultOf = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await resultOf(indexedDB.open(`pogo:${document.body.dataset.id}`));
      const store = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      const texts = files.map((file) => new TextDecoder().decode(file.bytes));
      return Object.fromEntries(paths.map((path, index) => [path, texts[index]]));
    });
  }

  /**
   * Saves a file that the game wrote, as its end screen offers it.
   * @param {string} name
   * @param {string} path
   */
  async download(name, path) {
    const started = this.page.waitForEvent("download");
    await this.frame.getByRole("link", { name, exact: true }).click();
    await (await started).saveAs(path);
  }

  /**
   * Takes a screenshot, and counts its colours: a blank canvas has few.
   * @param {string} name
   */
  async shoot(name) {
    return new Set(new Uint32Array((await this.pixels(name)).buffer)).size;
  }

  /**
   * Takes a screenshot, and gives its RGBA bytes.
   * @param {string} name
   */
  async pixels(name) {
    const png = await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
    const encoded = await this.page.evaluate(async (text) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
      return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
    }, png.toString("base64"));
    return Uint8Array.from(Buffer.from(encoded, "base64"));
  }
}
