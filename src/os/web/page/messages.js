// What the page says to the player: while loading, after the end, and in passing.

const NOTICE_MILLISECONDS = 8000;

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// A failure in words that a player can act on. `cause` is for whoever made the game.
class Trouble extends Error {
  /**
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(message, cause) {
    super(message);
    this.detail = String(cause ?? "");
  }
}

/** @param {"loading" | "running" | "ended" | "failed"} state */
function setState(state) {
  document.body.dataset.state = state;
}

/** @param {number} share from 0 to 1 */
function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

function showEnd() {
  setState("ended");
  element("message").textContent = translate("Thanks for playing.");
  element("again").focus();
}

/** @param {unknown} thrown */
function showTrouble(thrown) {
  // The first failure is the cause of any others.
  if (document.body.dataset.state === "failed") {
    return;
  }
  const trouble = thrown instanceof Trouble ? thrown : new Trouble("The game has crashed.", thrown);
  setState("failed");
  element("message").textContent = translate(trouble.message);
  element("detail").textContent = trouble.detail;
  element("again").textContent = translate("Try again");
}

/** @param {string} text */
function showNotice(text) {
  const notice = element("notice");
  notice.textContent = translate(text);
  setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}
