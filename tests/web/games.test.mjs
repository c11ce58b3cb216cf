// Jumper and the starter, played as a player would, through `pogo serve`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  DESKTOP,
  NATIVE_JUMPER,
  PHONE,
  SCREENSHOTS,
  Tab,
  folderOf,
  launch,
  queryOf,
  serve,
} from "./browser.mjs";

const JUMPER_VIEW = { width: 240, height: 360 };
const JUMPER_SAVE = "/saves/pogo-jumper/save.txt";
// Whoever only holds right, in Endless, takes one coin and falls.
const COIN_SEED = "--seed=3";
const SCORE = /^endless\.latest\.score = 10$/m;
const LONGEST_RUN = 120; // in seconds
// A picture with more than this is no blank canvas with a button or two on it.
const MANY_COLOURS = 20;

const browser = await launch();
const jumper = await serve(folderOf("pogo-jumper"));
const starter = await serve(folderOf("game"));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), jumper.stop(), starter.stop()]));

/**
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function openGame(address, device) {
  const tab = await Tab.make(await browser.newContext(device));
  assert.equal(await tab.open(address), "running");
  return tab;
}

/** @param {Tab} tab */
async function playUntilSaved(tab) {
  for (let second = 0; second < LONGEST_RUN; second++) {
    await tab.run(10);
    const save = (await tab.stored())[JUMPER_SAVE];
    if (save?.includes("score")) {
      await tab.run(10);
      return save;
    }
  }
  assert.fail("the run never ended");
}

/**
 * @param {Tab} tab
 * @param {number} x in Jumper's view
 * @param {number} y
 */
async function inJumper(tab, x, y) {
  const { width, height } = await tab.box("#canvas");
  const scale = Math.min(width / JUMPER_VIEW.width, height / JUMPER_VIEW.height);
  return {
    x: width / 2 + (x - JUMPER_VIEW.width / 2) * scale,
    y: height / 2 + (y - JUMPER_VIEW.height / 2) * scale,
  };
}

test("Jumper is under 1 MB gzipped", (context) => {
  const folder = folderOf("pogo-jumper");
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total < 1_000_000, `${total} bytes`);
});

test("keys take Jumper from its title to a score that outlives a reload", async () => {
  const tab = await openGame(jumper.address + queryOf([COIN_SEED, "--record=run.replay"]), DESKTOP);
  assert.ok((await tab.shoot("jumper-title")) > MANY_COLOURS);
  await tab.press("Enter", "ArrowDown", "Enter");
  await tab.page.keyboard.down("ArrowRight");
  assert.match(await playUntilSaved(tab), SCORE);
  await tab.page.keyboard.up("ArrowRight");
  await tab.shoot("jumper-result");

  // To the title, and Quit. The run that was played here plays the same outside a browser.
  await tab.press("Escape", "Escape", "Enter");
  assert.equal(await tab.state(), "ended");
  const replay = join(SCREENSHOTS, "run.replay");
  await tab.download("run.replay", replay);
  const result = execFileSync(NATIVE_JUMPER, ["--headless", "--replay", replay]).toString();
  assert.match(result, /^result=lost .*score=10 /);

  // Changing a setting writes the whole save again, from what the game has read.
  await tab.open(jumper.address);
  await tab.press("ArrowDown", "Enter", "ArrowRight");
  await tab.shoot("jumper-scores");
  await tab.press("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "Escape");
  const save = (await tab.stored())[JUMPER_SAVE];
  assert.match(save, /^settings\.music = 0\.6/m);
  assert.match(save, SCORE);
});

test("fingers take Jumper from its title to a score on a phone", async () => {
  const tab = await openGame(jumper.address + queryOf([COIN_SEED]), PHONE);
  assert.deepEqual(await tab.buttons(), []);
  await tab.shoot("jumper-phone-title");
  await tab.tap(await inJumper(tab, 120, 248)); // Play
  await tab.tap(await inJumper(tab, 120, 125)); // Endless
  await tab.tap(await inJumper(tab, 120, 300)); // Ready?
  assert.deepEqual(await tab.buttons(), ["left", "right"]);
  await tab.touch(0, await tab.button("right"));
  await tab.run(5);
  await tab.shoot("jumper-phone");
  assert.match(await playUntilSaved(tab), /^endless\.latest\.height = [1-9]/m);
});

test("Jumper draws through WebGL, and goes on when that is lost and restored", async () => {
  const tab = await openGame(jumper.address + queryOf(["--renderer=gpu"]), DESKTOP);
  assert.ok((await tab.shoot("jumper-webgl")) > MANY_COLOURS);
  await tab.loseWebGl();
  await tab.run(2);
  assert.ok((await tab.shoot("jumper-webgl-lost")) > MANY_COLOURS);
  await tab.restoreWebGl();
  await tab.run(2);
  assert.equal(await tab.state(), "running");
  assert.ok((await tab.shoot("jumper-webgl-restored")) > MANY_COLOURS);
});

test("the browser's own frames run a game to its end", async () => {
  const words = ["--solve", "--seed=7", "--ticks=30"];
  const tab = await Tab.make(await browser.newContext(DESKTOP), { isStepped: false });
  await tab.open(jumper.address + queryOf(words));
  await tab.until(() => document.body.dataset.state !== "running");
  const expected = execFileSync(NATIVE_JUMPER, ["--headless", ...words]).toString();
  assert.deepEqual(await tab.printed(), [expected.trim()]);
});

test("the starter runs, with buttons for just what its hero can do", async () => {
  const tab = await openGame(starter.address, { ...PHONE, viewport: { width: 760, height: 360 } });
  assert.ok((await tab.shoot("starter-title")) > MANY_COLOURS);
  await tab.tap(await tab.button("confirm"));
  assert.deepEqual(await tab.buttons(), ["down", "jump", "left", "pause", "rewind", "right", "up"]);
  await tab.touch(0, await tab.button("right"));
  await tab.touch(1, await tab.button("jump"));
  await tab.run(3);
  assert.ok((await tab.shoot("starter-sideways")) > MANY_COLOURS);
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.until("canvas.width === 780");
  await tab.run(2);
  await tab.shoot("starter-upright");
});
