// A command line for the game's maker, from the address: ?arg=--replay&arg=a.replay&file=a.replay.
// It is for localhost alone, since elsewhere a link could make a game write over a player's save.

const WORKING_FOLDER = "/work";

class Command {
  /** @param {FileSystemCalls} files */
  constructor(files) {
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const query = new URLSearchParams(isLocal ? location.search : "");
    this.files = files;
    this.words = query.getAll("arg");
    this.inputs = query.getAll("file");
    files.mkdirTree(WORKING_FOLDER);
    files.chdir(WORKING_FOLDER);
  }

  // Each `file` comes from beside the page.
  async fetchInputs() {
    for (const name of this.inputs) {
      this.files.writeFile(name, await download(encodeURIComponent(name)));
    }
  }

  // What --record and --screenshot wrote.
  offerOutputs() {
    for (const [path] of listFiles(this.files, WORKING_FOLDER)) {
      const name = path.slice(WORKING_FOLDER.length + 1);
      if (!this.inputs.includes(name)) {
        const href = URL.createObjectURL(new Blob([this.files.readFile(path)]));
        const link = { href, download: name, textContent: name };
        element("outputs").append(Object.assign(document.createElement("a"), link));
      }
    }
  }
}
