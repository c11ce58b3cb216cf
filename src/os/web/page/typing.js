// Text, through an unseen field. Only a field brings up a phone's keyboard or an input method.

// A phone's keyboard reports its delete key only by deleting something.
const FILLER = " ";

class Typing {
  /** @param {PageEvent[]} events */
  constructor(events) {
    this.events = events;
    this.isOn = false;
    this.field = /** @type {HTMLInputElement} */ (element("typing"));
    this.field.addEventListener("compositionstart", () => this.field.classList.add("composing"));
    this.field.addEventListener("compositionend", () => this.send());
    this.field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) {
        this.send();
      }
    });
    // Some phones open their keyboard only from within a touch.
    addEventListener("pointerup", () => this.isOn && this.field.focus({ preventScroll: true }));
  }

  /** @param {boolean} isOn */
  set(isOn) {
    this.isOn = isOn;
    this.field.hidden = !isOn;
    this.field.value = FILLER;
    if (isOn) {
      this.field.focus({ preventScroll: true });
    }
  }

  /**
   * @param {number} x in fractions of the canvas
   * @param {number} y
   */
  place(x, y) {
    const { clientWidth, clientHeight } = element("canvas");
    Object.assign(this.field.style, { left: `${x * clientWidth}px`, top: `${y * clientHeight}px` });
  }

  /**
   * Whether a key is to reach the field: one that gives a character, or begins one.
   * @param {KeyboardEvent} event
   */
  takes(event) {
    return this.isOn && ([...event.key].length === 1 || event.key === "Dead");
  }

  send() {
    const { value } = this.field;
    const typed = value.startsWith(FILLER) ? value.slice(FILLER.length) : value || "\b";
    for (const text of typed) {
      this.events.push({ kind: EventKind.TEXT, text });
    }
    this.field.value = FILLER;
    this.field.classList.remove("composing");
  }
}
