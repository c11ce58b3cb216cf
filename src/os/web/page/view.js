// The canvas: its size, focus and fullscreen, and pixels from the CPU renderer.

class View {
  /** @param {PageEvent[]} events */
  constructor(events) {
    this.canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    this.standIn = /** @type {HTMLCanvasElement} */ (element("stand-in"));
    /** @type {boolean | null} what has been asked for, until the browser answers */
    this.wantsFullscreen = null;
    this.lastFrame = Infinity;
    this.followSize(events);
    this.followFocus(events);
    this.followGpu(events);
    const button = element("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => this.setFullscreen(!this.isFullscreen());
  }

  // SDL measures the canvas when the window is resized, but not when the buttons take room from it,
  // or when it is moved to a screen of another density.
  /** @param {PageEvent[]} events */
  followSize(events) {
    addEventListener("resize", () => events.push({ kind: EventKind.RESIZED }));
    const tellSdl = () => dispatchEvent(new UIEvent("resize"));
    new ResizeObserver(tellSdl).observe(this.canvas);
    const followDensity = () => {
      tellSdl();
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", followDensity, { once: true });
    };
    followDensity();
  }

  // In a frame, keys go to the page around it until it has the focus. SDL cancels the click that
  // would give it.
  /** @param {PageEvent[]} events */
  followFocus(events) {
    const show = () => document.body.classList.toggle("unfocused", !document.hasFocus());
    addEventListener("focus", show);
    addEventListener("blur", show);
    addEventListener("pointerdown", () => window.focus(), { capture: true });
    element("stage").oncontextmenu = (event) => event.preventDefault();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        events.push({ kind: EventKind.HIDDEN });
      }
    });
    window.focus();
    show();
  }

  /** @param {PageEvent[]} events */
  followGpu(events) {
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or the browser would not bring the context back
      events.push({ kind: EventKind.GPU_LOST });
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.standIn.hidden = true;
      events.push({ kind: EventKind.GPU_RESTORED });
    });
  }

  // A canvas that has had one kind of context can have no other, so this asks a spare one.
  lacksGpu() {
    /** @type {WebGLContextAttributes} */
    const options = { failIfMajorPerformanceCaveat: true };
    const context = document.createElement("canvas").getContext("webgl", options);
    const names = context?.getExtension("WEBGL_debug_renderer_info");
    const name = names ? context?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return !context || /SwiftShader|llvmpipe|Basic Render/.test(name);
  }

  // The frame's own time is steadier than the clock, which is read whenever the page gets its turn.
  /** @param {(seconds: number) => void} run */
  requestFrame(run) {
    requestAnimationFrame((time) => {
      const milliseconds = Math.max(time - this.lastFrame, 0);
      this.lastFrame = time;
      run(milliseconds / 1000);
    });
  }

  /** @param {ImageData} picture */
  show(picture) {
    const context = this.canvas.getContext("2d") ?? this.cover(picture);
    context?.putImageData(picture, 0, 0);
  }

  // Lays another canvas over one that has had WebGL. Clicks and touches pass through it.
  /** @param {ImageData} picture */
  cover({ width, height }) {
    if (this.standIn.width !== width || this.standIn.height !== height) {
      Object.assign(this.standIn, { width, height });
    }
    this.standIn.hidden = false;
    return this.standIn.getContext("2d");
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    document.body.classList.toggle("playing", isPlaying);
  }

  isFullscreen() {
    return this.wantsFullscreen ?? !!document.fullscreenElement;
  }

  // The whole page, so that the buttons come too.
  /** @param {boolean} isFullscreen */
  setFullscreen(isFullscreen) {
    if (!document.fullscreenEnabled || isFullscreen === this.isFullscreen()) {
      return;
    }
    this.wantsFullscreen = isFullscreen;
    const root = document.documentElement;
    (isFullscreen ? root.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen())
      .catch((error) => console.info("Fullscreen was refused:", error))
      .finally(() => (this.wantsFullscreen = null));
  }
}
