// The calls of os/page.h, as an Emscripten library. Each hands over to the page, in page/.

addToLibrary({
  // SDL 2.26 calls these two for its sound, without asking for them.
  pogo__has_page__deps: ["$dynCall", "$autoResumeAudioContext"],
  pogo__has_page: () => true,

  pogo__page_wait_for_frame__async: true,
  pogo__page_wait_for_frame__deps: ["$Asyncify", "emscripten_force_exit", "$handleException"],
  pogo__page_wait_for_frame: () =>
    Asyncify.handleSleep((wake) =>
      Module.page.view.requestFrame((seconds) => {
        // Emscripten drops the result of a main that has been suspended.
        if (!Asyncify.asyncPromiseHandlers) {
          Asyncify.whenDone().then(_emscripten_force_exit).catch(handleException);
        }
        wake(seconds);
      }),
    ),

  pogo__page_poll__deps: ["$stringToUTF8"],
  /** @type {(value: number, text: number, size: number) => number} */
  pogo__page_poll: (value, text, size) => {
    const event = Module.page.events.shift();
    HEAPU32[value / HEAPU32.BYTES_PER_ELEMENT] = event?.value ?? 0;
    stringToUTF8(event?.text ?? "", text, size);
    return event?.kind ?? 0;
  },

  pogo__page_lacks_gpu: () => Module.page.view.lacksGpu(),

  /** @type {(width: number, height: number) => void} */
  pogo__page_measure: (width, height) => {
    HEAPU32[width / HEAPU32.BYTES_PER_ELEMENT] = Module.canvas.width;
    HEAPU32[height / HEAPU32.BYTES_PER_ELEMENT] = Module.canvas.height;
  },

  /** @type {(pixels: number, width: number, height: number) => void} */
  pogo__page_show: (pixels, width, height) => {
    // They are premultiplied, and a canvas would darken them by their alpha again.
    const opaque = 0xff000000;
    const words = new Int32Array(HEAPU32.buffer, pixels, width * height);
    for (let i = 0; i < words.length; i++) {
      words[i] = (words[i] ?? 0) | opaque;
    }
    const size = words.byteLength;
    const bytes = new Uint8ClampedArray(HEAPU32.buffer, pixels, size);
    Module.page.view.show(new ImageData(bytes, width, height));
  },

  /** @type {(isFullscreen: number) => void} */
  pogo__page_set_fullscreen: (isFullscreen) => Module.page.view.setFullscreen(!!isFullscreen),

  pogo__page_is_fullscreen: () => Module.page.view.isFullscreen(),

  /** @type {(isTyping: number) => void} */
  pogo__page_set_typing: (isTyping) => Module.page.typing.set(!!isTyping),

  /** @type {(x: number, y: number) => void} */
  pogo__page_place_typing: (x, y) => Module.page.typing.place(x, y),

  pogo__page_offer_buttons__deps: ["$UTF8ToString"],
  /** @type {(actions: number, names: number, isPlaying: number) => void} */
  pogo__page_offer_buttons: (actions, names, isPlaying) => {
    const first = names / HEAPU32.BYTES_PER_ELEMENT;
    Module.page.buttons.offer(actions, (action) => UTF8ToString(HEAPU32[first + action]));
    Module.page.view.setPlaying(!!isPlaying);
  },
});
