// `pogo serve`, on a folder and a zip of the test's own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { POGO, serve } from "./browser.mjs";

const scratch = mkdtempSync(join(tmpdir(), "pogo-serve-"));
after(() => rmSync(scratch, { recursive: true }));

const LARGE = "0123456789".repeat(500_000);
const FILES = { "index.html": "page", "game.wasm": LARGE, "关卡 1.txt": "level", ".hidden": "no" };
const folder = join(scratch, "游戏");
const zip = join(scratch, "游戏.zip");
mkdirSync(folder);
Object.entries(FILES).forEach(([name, content]) => writeFileSync(join(folder, name), content));
execFileSync("cmake", ["-E", "tar", "cf", zip, "--format=zip", ...Object.keys(FILES)], {
  cwd: folder,
  env: { ...process.env, LC_ALL: "C.UTF-8" },
});
// Its path begins with the folder's own.
writeFileSync(`${folder}-outside.txt`, "outside");
symlinkSync(`${folder}-outside.txt`, join(folder, "link.txt"));

/** @param {string} address */
const connectTo = (address) => connect(Number(new URL(address).port), "127.0.0.1");

/**
 * The whole answer. No client library would send these paths as they are.
 * @param {string} address
 * @param {string} line
 */
function ask(address, line, host = "localhost:1") {
  const socket = connectTo(address);
  socket.write(`${line} HTTP/1.1\r\nhOST: ${host}\r\n\r\n`);
  return text(socket);
}

/** @param {string[]} words */
function refusal(...words) {
  const { status, stderr } = spawnSync(POGO, ["serve", ...words], { timeout: 60_000 });
  assert.equal(status, 2);
  return stderr.toString();
}

for (const [kind, site] of Object.entries({ folder, zip })) {
  test(`a ${kind} is served, and nothing outside it`, async (context) => {
    const { address, stop } = await serve(site);
    context.after(stop);
    assert.match(address, /^http:\/\/127\.0\.0\.1:/);
    assert.match(await ask(address, "GET /?arg=1"), /^HTTP\/1.1 200[^]*text\/html[^]*\n\r\npage$/);
    assert.match(await ask(address, "HEAD /"), /Content-Length: 4\r\n[^]*\r\n\r\n$/);
    assert.match(await ask(address, `GET /${encodeURIComponent("关卡 1.txt")}`), /level$/);
    const wasm = await fetch(`${address}game.wasm`);
    assert.equal(wasm.headers.get("Content-Type"), "application/wasm");
    assert.ok((await wasm.text()) === LARGE);

    const outside = encodeURIComponent("游戏-outside.txt");
    const starts = ["/../", "/%2e%2e/", "/..%2f", "/..%5c", "/a/../../", `/${scratch}/`, "/C:/"];
    const others = ["/link.txt", "/.hidden", "/INDEX.HTML", "/none", `/${"a".repeat(9000)}`];
    for (const path of [...starts.map((start) => start + outside), ...others]) {
      assert.match(await ask(address, `GET ${path}`), /^HTTP\/1.1 404/, path);
    }
    for (const path of ["/index.html%00", "/%", "/%4", "/%zz", "index.html", ""]) {
      assert.match(await ask(address, `GET ${path}`), /^HTTP\/1.1 400/, path);
    }
    assert.match(await ask(address, "PUT /index.html"), /^HTTP\/1.1 501/);
    assert.match(await ask(address, "GET /", "localhost.example"), /^HTTP\/1.1 403/);
  });
}

test("connections that idle or hang up hold nobody up", async (context) => {
  const { address, stop } = await serve(folder);
  context.after(stop);
  const idlers = Array.from({ length: 80 }, () => connectTo(address).on("error", () => {}));
  context.after(() => idlers.forEach((socket) => socket.destroy()));
  await Promise.all(idlers.map((socket) => once(socket, "connect")));
  const quitter = connectTo(address);
  quitter.write("GET /game.wasm HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await once(quitter, "readable");
  quitter.destroy();
  assert.match(await ask(address, "GET /"), /page$/);
  assert.match(refusal(folder, "--port", new URL(address).port), /is taken; choose another/);
});

test("what cannot be served is refused, with the cause", () => {
  assert.match(refusal(join(scratch, "none.zip")), /none.zip: there is no such zip or folder/);
  assert.match(refusal(scratch), /has no index.html at its root/);
  assert.match(refusal(join(folder, "index.html")), /cannot be read as a zip/);
  const bytes = readFileSync(zip);
  const crcInDirectory = bytes.indexOf("PK\x01\x02") + 16;
  bytes[crcInDirectory] ^= 1;
  writeFileSync(join(scratch, "damaged.zip"), bytes);
  assert.match(refusal(join(scratch, "damaged.zip")), /index.html is damaged/);
});
