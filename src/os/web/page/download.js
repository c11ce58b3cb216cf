// Fetches the game's two files, and says why if this browser or host cannot run them.

// A module whose one function has the type () -> v128.
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Trouble(
      "A browser does not run a game from a file. Upload this folder to a web site, or run " +
        "“pogo serve” on it.",
    );
  }
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_MODULE))) {
    throw new Trouble(
      "This game needs WebAssembly with SIMD, which is missing or turned off here. Try a " +
        "recent Chrome, Edge, Firefox or Safari.",
    );
  }
}

/** @param {unknown} cause */
function failedDownload(cause) {
  return new Trouble("The game could not be downloaded. Check your connection.", cause);
}

/**
 * @param {string} address
 * @param {(received: number) => void} [onProgress]
 */
async function download(address, onProgress) {
  const name = address.split("?")[0];
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status}`);
    }
    const reader = response.body.getReader();
    const parts = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      received += part.value.length;
      onProgress?.(received);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    throw failedDownload(`${name}: ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {string} address */
function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onload = resolve;
    script.onerror = () => reject(failedDownload(address.split("?")[0]));
    document.head.append(script);
  });
}

// The size is in the page, since a host that compresses gives another in its headers. The version
// keeps a browser's cache from mixing two uploads. Streaming would need the host's media type.
async function downloadGame() {
  const { size, version } = document.body.dataset;
  const [bytes] = await Promise.all([
    download(`game.wasm?v=${version}`, (received) => showProgress(received / Number(size))),
    loadScript(`game.js?v=${version}`),
  ]);
  if (bytes.length !== Number(size)) {
    throw failedDownload(`game.wasm has ${bytes.length} bytes, not ${size}`);
  }
  return WebAssembly.compile(bytes);
}
