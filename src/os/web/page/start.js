// Puts the page's parts together, and runs the game in it.

// Of standard error, to show if the game fails.
const LINES_KEPT = 5;

// What library.js calls on.
class Page {
  constructor() {
    /** @type {PageEvent[]} */
    this.events = [];
    this.sound = new Sound();
    this.view = new View(this.events);
    this.buttons = new Buttons(this.events);
    this.typing = new Typing(this.events);
    this.keyboard = new Keyboard(this.events, this.typing, () => this.buttons.setShown(false));
    /** @type {string[]} */
    this.complaints = [];
    /** @type {Command | null} */
    this.command = null;
  }

  /** @param {WebAssembly.Module} compiled */
  instantiate(compiled) {
    return createGame({
      page: this,
      canvas: this.view.canvas,
      instantiateWasm: (imports, receive) => {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => receive(instance, compiled))
          .catch(showTrouble);
      },
      preRun: [
        (game) => {
          game.ENV.XDG_DATA_HOME = SAVE_FOLDER;
          game.ENV.SDL_EMSCRIPTEN_ASYNCIFY = "0"; // only Pogo's loop may suspend the program
        },
      ],
      printErr: (line) => {
        console.warn(line);
        this.complaints = [...this.complaints, line].slice(-LINES_KEPT);
      },
      onExit: (status) => this.end(status),
      onAbort: showTrouble,
    });
  }

  async run() {
    const game = await this.instantiate(await downloadGame());
    this.sound.game = game;
    this.command = new Command(game.FS);
    await this.command.fetchInputs();
    await new Saves(game.FS, document.body.dataset.id ?? "").load();
    setState("running");
    game.callMain(this.command.words);
  }

  /** @param {number} status */
  end(status) {
    this.view.setFullscreen(false);
    this.command?.offerOutputs();
    if (status === 0) {
      showEnd();
    } else {
      showTrouble(new Trouble("The game has stopped.", this.complaints.join("\n")));
    }
  }
}

// Browser extensions throw errors into a page too.
/** @param {unknown} thrown */
function showIfCrash(thrown) {
  if (thrown instanceof Error && /game\.js|wasm/.test(thrown.stack ?? "")) {
    showTrouble(thrown);
  }
}

async function start() {
  setState("loading");
  element("message").replaceChildren();
  element("focus").textContent = translate("Click to play");
  element("again").textContent = translate("Play again");
  element("again").onclick = () => location.reload();
  addEventListener("error", (event) => showIfCrash(event.error));
  addEventListener("unhandledrejection", (event) => showIfCrash(event.reason));
  checkBrowser();
  await new Page().run();
}

start().catch(showTrouble);
