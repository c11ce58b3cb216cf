// Keys, by their places. SDL2 would go by their letters here, and take the browser's shortcuts too.

/** @type {(prefix: string, endings: Iterable<string>) => string[]} */
const prefixed = (prefix, endings) => Array.from(endings, (ending) => prefix + ending);

/** @type {[first: number, codes: string[]][]} runs of keys that USB numbers in a row */
const KEY_RUNS = [
  [4, prefixed("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
  [30, prefixed("Digit", "1234567890")],
  [40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"]],
  [47, ["BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"]],
  [58, prefixed("F", [..."123456789", "10", "11", "12"])],
  [73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"]],
  [79, prefixed("Arrow", ["Right", "Left", "Down", "Up"])],
  [84, prefixed("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890"])],
  [99, ["NumpadDecimal", "IntlBackslash"]],
  [224, ["ControlLeft", "ShiftLeft", "AltLeft"]],
  [228, ["ControlRight", "ShiftRight", "AltRight"]],
];

const KEY_NUMBERS = new Map(
  KEY_RUNS.flatMap(([first, codes]) => codes.map((code, index) => [code, first + index])),
);

// Reloading, zooming and the developer's tools. Ctrl is a game's key too, so the rest stay its own.
/** @param {KeyboardEvent} event */
function isBrowserShortcut(event) {
  const withCtrl = ["KeyR", "KeyL", "Minus", "Equal", "Digit0"];
  return (
    event.metaKey ||
    event.code === "F5" ||
    event.code === "F12" ||
    (event.ctrlKey && withCtrl.includes(event.code))
  );
}

class Keyboard {
  /**
   * @param {PageEvent[]} events
   * @param {Typing} typing
   * @param {() => void} onUse
   */
  constructor(events, typing, onUse) {
    this.events = events;
    this.typing = typing;
    this.onUse = onUse;
    /** @type {Set<number>} */
    this.held = new Set();
    this.listen("keydown", (event) => this.press(event));
    this.listen("keyup", (event) => this.release(event));
    this.listen("keypress", () => {});
  }

  /**
   * Hears an event before SDL can, and keeps it from SDL.
   * @param {"keydown" | "keyup" | "keypress"} type
   * @param {(event: KeyboardEvent) => void} handle
   */
  listen(type, handle) {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      event.stopImmediatePropagation();
      if (document.body.dataset.state === "running") {
        handle(event);
      } else if (event.repeat) {
        event.preventDefault(); // the key that chose Quit must not choose "Play again"
      }
    };
    addEventListener(type, listener, { capture: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = KEY_NUMBERS.get(event.code);
    const isComposing = event.isComposing || event.key === "Process";
    if (!key || isComposing || isBrowserShortcut(event)) {
      return;
    }
    if (!this.typing.takes(event)) {
      event.preventDefault(); // or the page would scroll, or the one around its frame
    }
    if (!event.repeat) {
      this.held.add(key);
      this.events.push({ kind: EventKind.KEY_DOWN, value: key });
    } else if (event.code === "Backspace") {
      this.events.push({ kind: EventKind.TEXT, text: "\b" });
    }
    if (!this.typing.isOn) {
      this.onUse();
    }
  }

  /** @param {KeyboardEvent} event */
  release(event) {
    // macOS reports no release of a key while Command is down.
    const keys = event.key === "Meta" ? [...this.held] : [KEY_NUMBERS.get(event.code) ?? 0];
    for (const key of keys.filter((key) => this.held.delete(key))) {
      event.preventDefault(); // or Alt would open the browser's menu
      this.events.push({ kind: EventKind.KEY_UP, value: key });
    }
  }
}
