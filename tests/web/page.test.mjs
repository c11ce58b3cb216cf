// The page, with probe.c in it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, Tab, folderOf, launch, queryOf } from "./browser.mjs";
import { host } from "./host.mjs";

const NAME = '跳 </title><script>x=1</script> "A&amp;B"; @name@ $<1:x> ${y} \\n';
const ACTIONS = ["left", "right", "up", "down", "jump", "dash", "fire", "pointer"];
const GRAB_BIT = 1 << 16;

const browser = await launch();
const site = await host(folderOf("web-probe"));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  site.stop();
});

/** @param {import("playwright-core").BrowserContextOptions} [device] */
const makeTab = async (device = DESKTOP) => Tab.make(await browser.newContext(device));

/**
 * @param {import("playwright-core").BrowserContextOptions} [device]
 * @param {string[]} words
 */
async function openProbe(device, ...words) {
  const tab = await makeTab(device);
  assert.equal(await tab.open(site.address + queryOf(words)), "running");
  return tab;
}

/**
 * What the game says after two more frames, the first of which may only end a tap.
 * @param {Tab} tab
 * @returns {Promise<{tick: number, held: number, text: string, hasJ: 0 | 1, isFullscreen: 0 | 1}>}
 */
async function report(tab) {
  await tab.run(2);
  return JSON.parse((await tab.printed()).at(-1) ?? "");
}

/** @param {Tab} tab */
async function held(tab) {
  const bits = (await report(tab)).held;
  return [...ACTIONS.filter((_, bit) => bits & (1 << bit)), ...(bits & GRAB_BIT ? ["grab"] : [])];
}

/** @param {Tab} tab */
const isPaused = async (tab) => (await report(tab)).tick === (await report(tab)).tick;

/** @param {Tab} tab */
const card = (tab) => tab.frame.locator("#card").innerText();

test("the name stays text, and a bar shows while loading", async () => {
  const tab = await makeTab();
  await tab.page.route("**/game.js*", () => {});
  await tab.page.goto(site.address, { waitUntil: "domcontentloaded" });
  await tab.until(() => document.querySelector("progress")?.value === 1);
  assert.ok(await tab.frame.locator("progress").isVisible());
  assert.equal(await tab.page.title(), NAME);
  assert.equal(await tab.frame.locator("h1").textContent(), NAME);
  await tab.shoot("loading");
});

test("Quit returns to main, and the page offers another go", async () => {
  const tab = await openProbe();
  await tab.press("Escape", "KeyQ");
  assert.equal(await tab.state(), "ended");
  assert.equal((await tab.printed()).at(-1), "Probe is back in main with 0");
  await tab.shoot("ended");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.keyboard.press("Enter")]);
  assert.equal(await tab.settle(), "running");
});

test("each failure to start is put in words", async () => {
  const tab = await makeTab();
  /** @type {(address: string, words: RegExp) => Promise<void>} */
  const assertFails = async (address, words) => {
    assert.equal(await tab.open(address), "failed");
    assert.match(await card(tab), words);
  };
  await assertFails(site.address + queryOf(["--fail"]), /probe: <i>关卡.tmx<\/i> is broken/);
  await tab.shoot("failed");
  await assertFails(pathToFileURL(join(folderOf("web-probe"), "index.html")).href, /pogo serve/);
  await tab.page.route("**/game.wasm*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await assertFails(site.address, /could not be downloaded[^]*game.wasm.*404/);
  await tab.page.route("**/game.wasm*", (route) => route.fulfill({ body: "<p>" }), { times: 1 });
  await assertFails(site.address, /could not be downloaded[^]*has 3 bytes/);
  await tab.page.route("**/game.js*", (route) => route.abort(), { times: 1 });
  await assertFails(site.address, /could not be downloaded[^]*game.js/);
  await tab.page.addInitScript("delete window.WebAssembly");
  await assertFails(site.address, /needs WebAssembly/);
});

test("a crash is put in words", async () => {
  const tab = await makeTab();
  await tab.open(site.address + queryOf(["--crash"]));
  await tab.until(() => document.body.dataset.state === "failed");
  assert.match(await card(tab), /crashed[^]*unreachable/);
});

test("only localhost takes a command line from the address", async () => {
  assert.equal(await (await makeTab()).open(site.remote + queryOf(["--fail"])), "running");
});

test("in another site's frame, a click gives it the keys, which scroll nothing", async () => {
  const tab = await makeTab();
  await tab.page.goto(`${site.address}frame.html`);
  tab.frame = tab.page.frames()[1];
  assert.equal(await tab.settle(), "running");
  const { x, y } = await tab.box("#canvas");
  await tab.page.mouse.click(x + 5, y + 5);
  await tab.page.locator("input").click();
  await tab.frame.locator("#focus").waitFor();
  assert.ok(await isPaused(tab));
  await tab.shoot("frame");
  await tab.page.mouse.click(x + 5, y + 5);
  await tab.frame.locator("#focus").waitFor({ state: "hidden" });
  await tab.press("Escape", "KeyJ");
  await tab.page.keyboard.down("Space");
  await tab.page.keyboard.down("ArrowDown");
  assert.deepEqual(await held(tab), ["down", "jump"]);
  // A private window refuses such a frame any storage, so this save is in memory alone.
  assert.equal((await report(tab)).hasJ, 1);
  await tab.shoot("frame-playing");
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("keys go by their places, and text comes from keys and input methods", async () => {
  const tab = await openProbe();
  const devTools = await tab.devTools;
  await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: "q" });
  assert.deepEqual(await held(tab), ["left"]);

  await tab.open(site.address + queryOf(["--type"]));
  await tab.page.keyboard.type("a b");
  await tab.page.keyboard.press("Backspace");
  await devTools.send("Input.imeSetComposition", {
    text: "tiao",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await tab.page.keyboard.insertText("跳跃");
  await tab.run(12);
  assert.equal((await report(tab)).text, "a 跳跃");
});

test("a gamepad plays", async () => {
  const tab = await openProbe();
  await tab.frame.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const facts = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
    const pad = { ...facts, axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [pad] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  });
  assert.deepEqual(await held(tab), []);
  // SDL takes an axis's first value for where it rests.
  for (const lean of [0.01, 1]) {
    await tab.frame.evaluate((lean) => {
      const pad = navigator.getGamepads()[0];
      Object.assign(pad?.buttons[0] ?? {}, { pressed: true, value: 1 });
      Object.assign(pad ?? {}, { axes: [lean, 0, 0, 0], timestamp: 1 + lean });
    }, lean);
    await tab.run();
  }
  assert.deepEqual(await held(tab), ["right", "jump"]);
});

test("sound plays after a key, and a hidden tab is paused and silent", async () => {
  const tab = await makeTab();
  await tab.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { sound: this });
      }
    };
  });
  await tab.open(site.address);
  await tab.press("KeyZ");
  await tab.until("sound.state === 'running' && sound.currentTime > 0");
  assert.ok(!(await isPaused(tab)));
  // A headless tab cannot really be hidden.
  await tab.frame.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.until("sound.state === 'suspended'");
  assert.ok(await isPaused(tab));
});

test("the canvas has a pixel for each of the screen's, at any size", async () => {
  const tab = await openProbe({ ...DESKTOP, deviceScaleFactor: 2 });
  const canvasSize = "[canvas.width, canvas.height].join()";
  assert.equal(await tab.frame.evaluate(canvasSize), "1280,960");
  await tab.press("Escape");
  await tab.run(20); // by when a paused game has stopped drawing
  await tab.page.setViewportSize({ width: 500, height: 301 });
  await tab.until(`${canvasSize} === "1000,602"`);
  await tab.run(2);
  assert.ok((await tab.shoot("resized")) > 3);
});

test("F11 and the button both work fullscreen", async () => {
  const tab = await openProbe();
  await tab.press("F11");
  await tab.until(() => document.fullscreenElement);
  assert.equal((await report(tab)).isFullscreen, 1);
  await tab.press("KeyP");
  await tab.frame.getByRole("button", { name: "fullscreen" }).click();
  await tab.until(() => !document.fullscreenElement);
  assert.equal((await report(tab)).isFullscreen, 0);
});

test("two tabs keep each other's progress", async () => {
  const first = await openProbe();
  const second = await Tab.make(first.page.context());
  await second.page.addInitScript(() => {
    window.BroadcastChannel = class extends BroadcastChannel {
      /** @param {string} name */
      constructor(name) {
        super(name);
        this.addEventListener("message", () => Object.assign(window, { hasHeard: true }));
      }
    };
  });
  await second.open(site.address);
  await first.press("KeyJ");
  await second.until("window.hasHeard");
  await second.press("KeyK");
  assert.match(Object.values(await second.stored())[0], /^J = true\nK = true/m);
});

test("where storage is refused the game runs, and says so when it saves", async () => {
  const tab = await makeTab();
  await tab.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
    const original = setTimeout;
    // The notice must not go before it is looked for.
    Object.assign(window, {
      setTimeout: (/** @type {() => void} */ run, delay = 0) =>
        delay < 1000 && original(run, delay),
    });
  });
  assert.equal(await tab.open(site.address), "running");
  assert.equal(await tab.frame.locator("#notice").textContent(), "");
  await tab.press("KeyJ");
  assert.equal((await report(tab)).hasJ, 1);
  assert.match(await tab.frame.locator("#notice").innerText(), /not letting the game save/);
});

for (const [way, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 760, height: 360 },
})) {
  test(`several fingers work the buttons of a phone held ${way}`, async () => {
    const tab = await openProbe({ ...PHONE, viewport });
    const all = [
      "<b>grab",
      "dash",
      "down",
      "fire",
      "jump",
      "left",
      "pause",
      "rewind",
      "right",
      "up",
    ];
    assert.deepEqual(await tab.buttons(), all);
    await tab.touch(0, await tab.button("right"));
    await tab.touch(1, await tab.button("jump"));
    await tab.touch(2, await tab.button("<b>grab"));
    assert.deepEqual(await held(tab), ["right", "jump", "grab"]);
    await tab.shoot(`buttons-${way}`);
    await tab.touch(0, await tab.button("left"));
    await tab.touch(1, await tab.button("dash"));
    await tab.lift(2);
    assert.deepEqual(await held(tab), ["left", "dash"]);
    await tab.lift(0);
    await tab.lift(1);
    await tab.touch(0, { x: viewport.width * 0.6, y: viewport.height * 0.4 });
    assert.deepEqual(await held(tab), ["pointer"]);
    await tab.lift(0);

    await tab.tap(await tab.button("pause"));
    assert.ok(await isPaused(tab));
    await tab.tap(await tab.button("confirm"));
    assert.ok(!(await isPaused(tab)));
    await tab.press("KeyZ");
    assert.deepEqual(await tab.buttons(), []);
  });
}
