// node run.mjs TARGET [ARGUMENT...] runs a web build as if it were a program here: it reads and
// writes files in the current folder, and has the game's output and success.
import { existsSync } from "node:fs";
import { DESKTOP, Tab, folderOf, launch, queryOf, serve } from "./browser.mjs";

const [target, ...words] = process.argv.slice(2);
const inputs = words.filter((word, index) => words[index - 1] === "--replay" && existsSync(word));
const server = await serve(folderOf(target));
const browser = await launch();
try {
  const tab = await Tab.make(await browser.newContext(DESKTOP), { isStepped: false });
  let query = queryOf(words);
  for (const name of inputs) {
    query += `&file=${encodeURIComponent(name)}`;
    await tab.page.route(server.address + encodeURIComponent(name), (route) =>
      route.fulfill({ path: name }),
    );
  }
  await tab.open(server.address + query);
  await tab.until(() => document.body.dataset.state !== "running");
  for (const name of await tab.frame.locator("#outputs a").allTextContents()) {
    await tab.download(name, name);
  }
  console.log((await tab.printed()).join("\n"));
  if ((await tab.state()) === "failed") {
    console.error(await tab.frame.locator("#card").innerText());
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}
