// A browser keeps a page silent until the player touches it. This lets sound through from then on,
// except while the page is hidden.

class Sound {
  // Make it before the Keyboard, which lets no later listener hear a key.
  constructor() {
    /** @type {Game | null} */
    this.game = null;
    // On a phone it is the end of a touch that counts, not its start.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.update(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.update());
  }

  update() {
    const context = this.game?.SDL2?.audioContext;
    if (context && context.state !== "closed") {
      (document.hidden ? context.suspend() : context.resume()).catch(console.info);
    }
  }
}
