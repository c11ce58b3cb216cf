// What the page tells the game. The game takes the events from a queue, once a frame.

/** @typedef {{kind: number, value?: number, text?: string}} PageEvent */

// As pogo__page_event in os/page.h.
const EventKind = {
  KEY_DOWN: 1,
  KEY_UP: 2,
  TEXT: 3,
  BUTTONS: 4,
  HIDDEN: 5,
  RESIZED: 6,
  GPU_RESTORED: 7,
  GPU_LOST: 8,
};
