// What Pogo uses of Emscripten, for the type checker.

interface FileSystemCalls {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  write(...values: unknown[]): unknown;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  cwd(): string;
  chdir(path: string): void;
}

// What the page gives to createGame.
interface GameOptions {
  page: Page;
  canvas: HTMLCanvasElement;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
  preRun: ((game: Game) => void)[];
  printErr(line: string): void;
  onExit(status: number): void;
  onAbort(reason: unknown): void;
}

interface Game extends GameOptions {
  FS: FileSystemCalls;
  ENV: Record<string, string>;
  SDL2?: { audioContext?: AudioContext };
  callMain(words: string[]): void;
}

declare function createGame(options: GameOptions): Promise<Game>;

// These are in scope in library.js alone.
declare const Module: Game;
declare const HEAPU32: Uint32Array<ArrayBuffer>;
declare const Asyncify: {
  asyncPromiseHandlers: object | null;
  handleSleep(start: (wake: (result: number) => void) => void): number;
  whenDone(): Promise<number>;
};
declare function addToLibrary(functions: object): void;
declare function handleException(thrown: unknown): void;
declare function stringToUTF8(text: string, to: number, size: number): void;
declare function UTF8ToString(from: number): string;
declare function _emscripten_force_exit(status: number): void;
