/** The draft of one save: its text, what Python says of it, and undo and redo. */

import { call } from "./calls.js";
import { storage } from "./storage.js";

export class Draft {
  /** @type {Drafted | null} */
  shown = null;
  ahead = false;
  /** The last line and what could take its place, which Python lists only for the line as first offered. */
  /** @type {Variant[]} */
  variants = [];
  /** @type {string[]} */
  #undone = [];
  /** @type {string[]} */
  #done = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Saved} saved @param {string} partner The seat whose turn is tried out, if not the player's own. */
  constructor({ game, number, seat, language, draft, map }, partner = "") {
    this.placeLabels = map?.labels ?? {};
    this.about = { game, number, seat, language, partner };
    this.text = partner ? "" : (storage.getItem(this.#key) ?? draft);
  }

  /** Python keeps each draft that it sees. One that has not reached it yet is kept in the browser. */
  get #key() {
    return `draft ${this.about.game} ${this.about.number} ${this.about.seat} ${this.about.partner}`;
  }

  get lines() {
    return this.text.split("\n").filter((line) => line.trim());
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Change} change */
  change(change = {}) {
    return this.#inTurn(async () => {
      const before = this.text;
      await this.#ask(change);
      if (this.text !== before) this.#remember(before);
    });
  }

  /** Put another text in the draft's place. @param {string} text */
  rewrite(text) {
    if (text !== this.text) this.#remember(this.text);
    return this.#become(text);
  }

  /** @param {string} line */
  replaceLast(line) {
    return this.rewrite([...this.lines.slice(0, -1), line, ""].join("\n"));
  }

  /** Go back a step; or after a reload, when no step is known, a line. */
  undo() {
    this.#undone.push(this.text);
    this.ahead = false;
    return this.#become(
      this.#done.pop() ??
        this.lines
          .slice(0, -1)
          .map((line) => `${line}\n`)
          .join(""),
    );
  }

  redo() {
    this.#done.push(this.text);
    return this.#become(this.#undone.pop() ?? this.text);
  }

  /** @param {string[]} lines @returns {Promise<Tried[]>} */
  async try(lines) {
    return (await call("try", { ...this.about, text: this.text, lines })).lines;
  }

  /** @param {string} text */
  #become(text) {
    this.text = text;
    storage.setItem(this.#key, text);
    return this.#inTurn(() => this.#ask({}));
  }

  /** @param {string} before */
  #remember(before) {
    this.#done.push(before);
    this.#undone = [];
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const turn = this.#queue.then(work, work);
    this.#queue = turn;
    return turn;
  }

  /** @param {Change} change */
  async #ask(change) {
    const text = this.text;
    /** @type {Drafted} */
    const shown = await call("edit", { ...this.about, text, ahead: this.ahead, ...change });
    // The player has typed on, and the answer to that is on its way.
    if (this.text !== text) return;
    storage.removeItem(this.#key);
    const isVariant = !change.add && this.variants.some((variant) => variant.line === this.lines.at(-1));
    Object.assign(this, { shown, text: shown.text });
    if (shown.variants.length || !isVariant) this.variants = shown.variants;
  }
}
