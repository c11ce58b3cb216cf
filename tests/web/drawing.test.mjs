// WebGL2 draws what the CPU renderer does, and runs a game's own shaders.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, folderOf, launch, queryOf, serve } from "./browser.mjs";

const VIEW = { width: 192, height: 128 };
// The tolerance that docs/drawing.md states.
const CHANNEL_TOLERANCE = 3;
const SLANTED_PIXELS = VIEW.width * VIEW.height * 0.005;
const FEWEST_SCENES = 9;
const GREEN = [0, 255, 0, 255];
const WHITE = [255, 255, 255, 255];

const browser = await launch();
const site = await serve(folderOf("web-scenes"));
after(() => Promise.all([browser.close(), site.stop()]));

/** @type {string[]} */
const complaints = [];

/** @param {string} renderer */
async function openScenes(renderer) {
  const tab = await Tab.make(await browser.newContext({ viewport: VIEW }));
  tab.page.on("console", (message) => {
    if (/INVALID_|RENDER WARNING/.test(message.text())) {
      complaints.push(message.text());
    }
  });
  assert.equal(await tab.open(site.address + queryOf([`--renderer=${renderer}`])), "running");
  await tab.page.addStyleTag({ content: "#fullscreen { display: none }" });
  return tab;
}

/** @type {(a: Uint8Array, b: Uint8Array) => number} */
function countDiffering(a, b) {
  const pixels = new Set();
  a.forEach((channel, i) => {
    if (Math.abs(channel - (b[i] ?? 0)) > CHANNEL_TOLERANCE) {
      pixels.add(Math.floor(i / GREEN.length));
    }
  });
  return pixels.size;
}

const gl = await openScenes("gl");
const cpu = await openScenes("cpu");

test("WebGL2 and the CPU agree on each scene", async (context) => {
  let count = 0;
  for (let line; (line = (await gl.printed()).at(-1) ?? "") !== "shaders"; count++) {
    const [name, edges] = line.split(" ");
    const wanted = await cpu.pixels(`scene-${name}-cpu`);
    const differing = countDiffering(await gl.pixels(`scene-${name}-gl`), wanted);
    context.diagnostic(`${name}: ${differing} pixels differ`);
    assert.ok(differing <= (edges === "slanted" ? SLANTED_PIXELS : 0), `${differing} in ${name}`);
    for (const tab of [gl, cpu]) {
      await tab.page.keyboard.press("n");
      await tab.run(2);
    }
  }
  assert.ok(count >= FEWEST_SCENES);
  assert.deepEqual(complaints, []);
});

test("a shader runs, is skipped while WebGL is lost, and comes back with it", async () => {
  /** @param {string} name */
  const lastPixel = async (name) => {
    await gl.run(2);
    return [...(await gl.pixels(name)).slice(-GREEN.length)];
  };
  assert.deepEqual(await lastPixel("shader"), GREEN);
  const mistakes = (await gl.printed()).filter((line) => line.startsWith("bad.glsl"));
  assert.deepEqual(mistakes, ["bad.glsl:3: 'colour' : undeclared identifier"]);
  await gl.loseWebGl();
  assert.deepEqual(await lastPixel("shader-lost"), WHITE);
  await gl.restoreWebGl();
  assert.deepEqual(await lastPixel("shader-restored"), GREEN);
});
