// The buttons on a touch screen. The game says which actions to offer; page.css lays them out.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{place: string, label: string, path?: string}} ButtonLook */

// As pogo_action.
const Action = { LEFT: 0, RIGHT: 1, UP: 2, DOWN: 3, COUNT: 32 };

/** @type {Record<number, ButtonLook>} by action, with an icon's path in a box of 24 */
const BUTTON_LOOKS = {
  0: { place: "directions", label: "left", path: "M15 5 8 12l7 7" },
  1: { place: "directions", label: "right", path: "m9 5 7 7-7 7" },
  2: { place: "directions", label: "up", path: "m5 15 7-7 7 7" },
  3: { place: "directions", label: "down", path: "m5 9 7 7 7-7" },
  4: { place: "actions", label: "jump", path: "M12 16V5M7 10l5-5 5 5M6 20h12" },
  5: { place: "actions", label: "dash", path: "m6 6 6 6-6 6m7-12 6 6-6 6" },
  6: { place: "actions", label: "fire", path: "M12 4v16M5 8l14 8M5 16l14-8" },
  11: { place: "tools", label: "pause", path: "M9 6v12m6-12v12" },
  12: { place: "tools", label: "rewind", path: "M11 7v10l-7-5zm8 0v10l-7-5z" },
  13: { place: "tools", label: "restart", path: "M6 9a7 7 0 1 1-1 4M5 4v5h5" },
  14: { place: "actions", label: "confirm", path: "m5 13 5 5 9-11" },
  15: { place: "actions", label: "back", path: "m7 7 10 10M17 7 7 17" },
};

// Of the cross's radius: a thumb nearer the middle than this points nowhere.
const DEAD_SHARE = 0.15;
// How far a thumb must lean along one axis, for each unit along the other. Running is favoured, so
// that a thumb that strays does not crouch or drop through a platform.
const LEAST_ACROSS = 0.5;
const LEAST_UPRIGHT = 0.75;

/** @type {(action: number) => number} */
const bitOf = (action) => 1 << action;

/** @type {(button: Element) => number} */
const bitOfButton = (button) => bitOf(Number(button.getAttribute("data-action")));

/** @type {(box: Element, point: Point) => Point} from its middle, in its radii */
const offsetFrom = (box, point) => {
  const { x, y, width, height } = box.getBoundingClientRect();
  return { x: ((point.x - x) / width) * 2 - 1, y: ((point.y - y) / height) * 2 - 1 };
};

/** @param {Point} offset */
function directionsAt({ x, y }) {
  const isAcross = Math.abs(x) > Math.max(DEAD_SHARE, Math.abs(y) * LEAST_ACROSS);
  const isUpright = Math.abs(y) > Math.max(DEAD_SHARE, Math.abs(x) * LEAST_UPRIGHT);
  return (
    (isAcross ? bitOf(x < 0 ? Action.LEFT : Action.RIGHT) : 0) |
    (isUpright ? bitOf(y < 0 ? Action.UP : Action.DOWN) : 0)
  );
}

/**
 * @param {number} action
 * @param {ButtonLook} look
 */
function makeButton(action, { label, path }) {
  const blank = /** @type {HTMLTemplateElement} */ (element("button")).content.children[0];
  const button = /** @type {HTMLElement} */ (blank.cloneNode(true));
  button.dataset.action = String(action);
  button.setAttribute("aria-label", label);
  if (path) {
    button.querySelector("path")?.setAttribute("d", path);
  } else {
    button.textContent = label;
  }
  return button;
}

class Buttons {
  /** @param {PageEvent[]} events */
  constructor(events) {
    this.events = events;
    this.pad = element("pad");
    this.offered = 0;
    this.held = 0;
    /** @type {Map<number, {place: Element, actions: number}>} by pointer */
    this.fingers = new Map();
    this.setShown(matchMedia("(pointer: coarse)").matches);
    addEventListener("touchstart", () => this.setShown(true), { capture: true });
    addEventListener("gamepadconnected", () => this.setShown(false));
    addEventListener("blur", () => this.letGo());
    this.pad.addEventListener("pointerdown", (event) => this.touch(event));
    addEventListener("pointermove", (event) => this.slide(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
  }

  // The first event tells the game that there are buttons, to use in place of areas of its view.
  /** @param {boolean} isShown */
  setShown(isShown) {
    if (isShown !== document.body.classList.contains("touch")) {
      document.body.classList.toggle("touch", isShown);
      this.fingers.clear();
      this.send(0);
    }
  }

  /**
   * @param {number} actions as bits
   * @param {(action: number) => string} nameOf
   */
  offer(actions, nameOf) {
    if (actions === this.offered) {
      return;
    }
    const changed = actions ^ this.offered;
    this.offered = actions;
    for (let action = 0; action < Action.COUNT; action++) {
      if (changed & actions & bitOf(action)) {
        const look = BUTTON_LOOKS[action] ?? { place: "actions", label: nameOf(action) };
        element(look.place).append(makeButton(action, look));
      } else if (changed & bitOf(action)) {
        this.pad.querySelector(`[data-action="${action}"]`)?.remove();
      }
    }
    // A finger whose button has gone must not press the one that takes its place.
    for (const [pointer, finger] of this.fingers) {
      if (finger.actions & changed) {
        this.fingers.delete(pointer);
      }
    }
    this.arrange();
    this.update();
  }

  arrange() {
    const upright = bitOf(Action.UP) | bitOf(Action.DOWN);
    const hasActions = element("actions").childElementCount > 0;
    const isCross = (this.offered & upright) !== 0;
    element("directions").className = isCross ? "cross" : hasActions ? "pair" : "apart";
    for (const place of [element("actions"), element("tools")]) {
      place.append(
        ...[...place.children].sort((a, b) => (bitOfButton(a) >>> 0) - (bitOfButton(b) >>> 0)),
      );
    }
    // The room is kept once taken, so that the picture does not jump between menus and play.
    const needsRoom = isCross || element("actions").childElementCount > 1;
    document.body.classList.add(needsRoom ? "tall-pad" : this.offered ? "low-pad" : "no-pad");
  }

  /** @param {PointerEvent} event */
  touch(event) {
    const place = event.target instanceof Element ? event.target.closest("#pad > *") : null;
    if (place) {
      this.fingers.set(event.pointerId, { place, actions: 0 });
      this.slide(event);
    }
  }

  // A finger keeps to the group that it came down on, however far it strays.
  /** @param {PointerEvent} event */
  slide(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) {
      return;
    }
    if (finger.place.className === "cross") {
      finger.actions = directionsAt(offsetFrom(finger.place, event)) & this.offered;
    } else {
      /** @type {(button: Element) => number} */
      const distance = (button) => Math.hypot(...Object.values(offsetFrom(button, event)));
      const [nearest] = [...finger.place.children].sort((a, b) => distance(a) - distance(b));
      finger.actions = nearest ? bitOfButton(nearest) : 0;
    }
    this.update();
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.fingers.delete(event.pointerId);
    this.update();
  }

  letGo() {
    this.fingers.clear();
    this.update();
  }

  update() {
    const held = [...this.fingers.values()].reduce((all, finger) => all | finger.actions, 0);
    if (held !== this.held) {
      this.send(held);
    }
  }

  /** @param {number} held */
  send(held) {
    this.held = held;
    this.events.push({ kind: EventKind.BUTTONS, value: held });
    for (const button of this.pad.querySelectorAll("[data-action]")) {
      button.classList.toggle("held", (held & bitOfButton(button)) !== 0);
    }
  }
}
