/** A folder of Pyodide's memory, mirrored in IndexedDB. Each mail's link opens a tab, and they all share it. */

import { createStore, entries, get, promisifyRequest } from "idb-keyval";

/** The key of a value that changes with each write. Every other key is a path; a folder's value is null. */
const STAMP = "stamp";

export class Mirror {
  #store = createStore("pbem", "files");
  /** What each path was like when it was last read or written. @type {Map<string, string>} */
  #known = new Map();
  /** @type {string | undefined} */
  #stamp;

  /** @param {any} FS @param {string} root */
  constructor(FS, root) {
    this.FS = FS;
    this.root = root;
    FS.mkdirTree(root);
  }

  /** Take over what another tab, or an earlier visit, has written. Say whether there was any. */
  async pull() {
    const [{ FS }, stamp] = [this, await get(STAMP, this.#store)];
    // The browser has dropped its storage, so the next push writes everything again.
    if (stamp === undefined) this.#known.clear();
    if (stamp === undefined || stamp === this.#stamp) return false;
    const stored = await entries(this.#store);
    for (const [path, state] of [...this.#walk(this.root)].reverse()) FS[state ? "unlink" : "rmdir"](path);
    for (const [path, data] of stored.filter((/** @type {string[]} */ [key]) => key !== STAMP))
      if (data) FS.writeFile(path, data);
      else FS.mkdirTree(path);
    [this.#known, this.#stamp] = [new Map(this.#walk(this.root)), stamp];
    return true;
  }

  /** Store what has changed, all in one transaction. */
  async push() {
    const now = new Map(this.#walk(this.root));
    const changed = [...now].filter(([path, state]) => this.#known.get(path) !== state);
    const gone = [...this.#known.keys()].filter((path) => !now.has(path));
    if (!changed.length && !gone.length) return;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join();
    await this.#store("readwrite", (/** @type {IDBObjectStore} */ store) => {
      for (const [path, state] of changed) store.put(state ? this.FS.readFile(path) : null, path);
      for (const path of gone) store.delete(path);
      store.put(stamp, STAMP);
      return promisifyRequest(store.transaction);
    });
    [this.#known, this.#stamp] = [now, stamp];
  }

  /**
   * Yield each path, a folder before what it holds, with a state that changes when a file does.
   * @param {string} folder @returns {Generator<[string, string]>}
   */
  *#walk(folder) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.FS.stat(path);
      yield [path, this.FS.isDir(mode) ? "" : `${ino} ${size} ${Number(mtime)}`];
      if (this.FS.isDir(mode)) yield* this.#walk(path);
    }
  }
}
