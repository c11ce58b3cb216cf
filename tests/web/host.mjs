// A web host as poor as any: it knows no media type but HTML's, and sends no other header. Its
// /frame.html is a long page with the game in a frame, as on itch.io.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";

/** @param {string} folder */
export async function host(folder) {
  let port = 0;
  const server = createServer(async (request, response) => {
    const name = basename(request.url?.split("?")[0] ?? "") || "index.html";
    const frame = `<body style="height: 3000px"><input><br>
      <iframe src="http://game.test:${port}/" width="500" height="300" allowfullscreen></iframe>`;
    const body = await readFile(join(folder, name)).catch(() => name === "frame.html" && frame);
    const type = name.endsWith(".html") ? "text/html" : "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  ({ port } = /** @type {import("node:net").AddressInfo} */ (server.address()));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}/`, remote: `http://game.test:${port}/`, stop };
}
