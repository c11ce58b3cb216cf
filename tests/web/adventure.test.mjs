// The adventure as `pogo export` zips it, played with real key presses.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { ADVENTURE_ZIP, Tab, launch, serve } from "./browser.mjs";

const WINDOW = { viewport: { width: 768, height: 432 } };
// A picture with more than this is no blank canvas with a button or two on it.
const MANY_COLOURS = 20;
const MOST_JUMPS = 60;
const JUMPS_PER_STEP_BACK = 4;

const browser = await launch();
const site = await serve(ADVENTURE_ZIP);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), site.stop()]));

/** @param {string} locale */
async function openGame(locale) {
  const tab = await Tab.make(await browser.newContext({ ...WINDOW, locale }));
  assert.equal(await tab.open(site.address), "running");
  return tab;
}

/**
 * @param {Tab} tab
 * @param {string} key
 * @param {number} tenths of a second
 */
async function hold(tab, key, tenths) {
  await tab.page.keyboard.down(key);
  await tab.run(tenths);
  await tab.page.keyboard.up(key);
}

/** @param {Tab} tab */
const saveOf = async (tab) => Object.values(await tab.stored()).join("\n");

/**
 * Runs east in full jumps until a save tells of the room. Now and then he steps back, to find the
 * spring at the foot of a wall.
 * @param {Tab} tab
 * @param {string} room
 */
async function runTo(tab, room) {
  await tab.page.keyboard.down("ArrowRight");
  for (let jump = 0; jump < MOST_JUMPS; jump++) {
    if (jump % JUMPS_PER_STEP_BACK === JUMPS_PER_STEP_BACK - 1) {
      await tab.page.keyboard.up("ArrowRight");
      await hold(tab, "ArrowLeft", 3);
      await tab.page.keyboard.down("ArrowRight");
    }
    await hold(tab, "Space", 5);
    await tab.run(4);
    if ((await saveOf(tab)).includes(room)) {
      await tab.page.keyboard.up("ArrowRight");
      return;
    }
  }
  await tab.shoot("adventure-stuck");
  assert.fail(`Pip never came to ${room}`);
}

test("keys take Pip across the meadow to a lamp post that outlives a reload", async () => {
  const tab = await openGame("en-GB");
  assert.ok((await tab.shoot("adventure-title")) > MANY_COLOURS);
  await tab.press("Enter");
  await runTo(tab, "gatehouse.tmx");
  assert.ok((await tab.shoot("adventure-gatehouse")) > MANY_COLOURS);
  const before = await saveOf(tab);

  // Continue, and pause, which saves the run as it is now. A new game would not know the room.
  await tab.open(site.address);
  await tab.press("Enter", "Escape");
  const resumed = await saveOf(tab);
  assert.notEqual(resumed, before);
  assert.match(resumed, /gatehouse\.tmx/);
});

/** @param {string} locale */
async function greetingIn(locale) {
  const tab = await openGame(locale);
  await tab.press("Enter");
  await hold(tab, "ArrowRight", 4);
  await tab.press("ArrowUp");
  await tab.run(40);
  return tab.pixels(`adventure-talk-${locale}`);
}

test("Granny Wick speaks the browser's language", async () => {
  const english = await greetingIn("en-GB");
  assert.deepEqual(await greetingIn("en-US"), english);
  assert.notDeepEqual(await greetingIn("zh-CN"), english);
});
