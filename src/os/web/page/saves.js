// Keeps the game's data folder in IndexedDB, a record for each file. Emscripten's IDBFS stores the
// whole folder at once, so with it a game that is open in two tabs loses the other's progress.

/** @typedef {{bytes: Uint8Array, modified: number}} SavedFile */
/** @typedef {Map<string, SavedFile | null>} SaveChanges by path; null for one that is gone */

const SAVE_FOLDER = "/saves";
const SAVE_STORE = "files";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {FileSystemCalls} files
 * @param {string} folder
 * @returns {[path: string, modified: number][]} every file in and below it
 */
function listFiles(files, folder) {
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    const { mode, mtime } = files.stat(path);
    return files.isDir(mode) ? listFiles(files, path) : [[path, mtime.getTime()]];
  });
}

class Saves {
  /**
   * @param {FileSystemCalls} files
   * @param {string} id tells this game from the others on a site
   */
  constructor(files, id) {
    this.files = files;
    this.name = `pogo:${id}`;
    /** @type {IDBDatabase | null} null where the browser refuses storage */
    this.database = null;
    /** @type {Map<string, number>} when each stored file was modified */
    this.stored = new Map();
    this.otherTabs = new BroadcastChannel(this.name);
    this.isStoreDue = false;
    this.hasWarned = false;
  }

  async load() {
    this.files.mkdirTree(SAVE_FOLDER);
    try {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(SAVE_STORE);
      const database = await resultOf(opening);
      const store = database.transaction(SAVE_STORE).objectStore(SAVE_STORE);
      const [paths, saved] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      this.take(new Map(paths.map((path, index) => [String(path), saved[index]])));
      this.database = database; // last, so that what could not be read is not written over
    } catch (error) {
      console.warn("Saves last only until the page is closed:", error);
    }
    this.otherTabs.onmessage = (message) => this.take(message.data);
    this.watch();
  }

  /** @param {SaveChanges} changes which are stored already */
  take(changes) {
    for (const [path, file] of changes) {
      if (file) {
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.files.writeFile(path, file.bytes);
        this.files.utime(path, file.modified, file.modified);
        this.stored.set(path, file.modified);
      } else if (this.stored.delete(path)) {
        this.files.unlink(path);
      }
    }
  }

  // Storing waits for the game to finish its frame, so it never sees half a write.
  watch() {
    for (const call of /** @type {const} */ (["write", "rename", "unlink", "utime"])) {
      /** @type {Function} */
      const original = this.files[call];
      this.files[call] = (/** @type {unknown[]} */ ...values) => {
        if (!this.isStoreDue) {
          this.isStoreDue = true;
          queueMicrotask(() => this.store());
        }
        return original.apply(this.files, values);
      };
    }
  }

  findChanges() {
    const present = new Map(listFiles(this.files, SAVE_FOLDER));
    /** @type {SaveChanges} */
    const changes = new Map();
    for (const path of new Set([...this.stored.keys(), ...present.keys()])) {
      const modified = present.get(path);
      if (modified === undefined) {
        changes.set(path, null);
      } else if (modified !== this.stored.get(path)) {
        changes.set(path, { bytes: this.files.readFile(path), modified });
      }
    }
    this.stored = present;
    return changes;
  }

  store() {
    this.isStoreDue = false;
    const changes = this.findChanges();
    if (changes.size > 0) {
      this.otherTabs.postMessage(changes);
      this.commit(changes).catch(() => this.warn());
    }
  }

  /** @param {SaveChanges} changes */
  commit(changes) {
    return new Promise((resolve, reject) => {
      if (!this.database) {
        throw new Error("there is no storage");
      }
      const transaction = this.database.transaction(SAVE_STORE, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore(SAVE_STORE);
      changes.forEach((file, path) => (file ? store.put(file, path) : store.delete(path)));
      transaction.commit(); // at once, since the page may be closing
    });
  }

  warn() {
    if (!this.hasWarned) {
      this.hasWarned = true;
      showNotice("This browser is not letting the game save. Progress lasts until you leave.");
    }
  }
}
