/** Narrows a draft's choices down by the cards, pieces and places that are tapped, in any order. */

/** @param {string} subject */
export const isPiece = (subject) => subject.startsWith("piece:");

export class Picking {
  /** @type {string[]} */
  picked = [];
  /** Further pieces, which are to do just as the one that was picked. @type {string[]} */
  companions = [];
  verb = "";
  /** The only piece that can act, which therefore need not be tapped. */
  implied = "";

  /** @param {Choice[]} choices */
  constructor(choices) {
    const led = choices.filter((choice) => isPiece(choice.touches[0] ?? ""));
    const [first] = led;
    if (led.length > 1 && led.every((choice) => choice.touches[0] === first.touches[0])) {
      this.implied = first.touches[0];
    }
    this.choices = choices.map((one) => ({ ...one, touches: one.touches.filter((s) => s !== this.implied) }));
  }

  get isBegun() {
    return this.picked.length > 0 || this.verb !== "";
  }

  get selected() {
    return [...this.picked, ...this.companions, this.implied].filter(Boolean);
  }

  get candidates() {
    const fitting = this.#fitting(this.picked, this.verb);
    return fitting.filter((choice) => this.companions.every((piece) => this.#twin(choice, piece)));
  }

  /** What can be tapped next, each with the choices that it leads to. */
  get offered() {
    /** @type {Map<string, {attack: boolean, choices: Choice[]}>} */
    const offered = new Map();
    for (const choice of this.candidates) {
      const [next, ...later] = this.remaining(choice);
      if (!next) continue;
      const entry = offered.get(next) ?? { attack: false, choices: [] };
      offered.set(next, {
        attack: entry.attack || (choice.attack && !later.some(isPlace)),
        choices: [...entry.choices, choice],
      });
    }
    return offered;
  }

  /** @param {Choice} choice */
  remaining(choice) {
    return choice.touches.filter((subject) => !this.picked.includes(subject));
  }

  /** Say whether a piece could join those that are picked. @param {string} piece */
  canJoin(piece) {
    return !this.selected.includes(piece) && this.candidates.some((choice) => this.#twin(choice, piece));
  }

  /** Return the lines that a choice comes to for all the picked pieces. @param {Choice} choice */
  lines(choice) {
    return [choice, ...this.companions.map((piece) => this.#twin(choice, piece))].flatMap(
      (one) => one?.line ?? [],
    );
  }

  /**
   * Take a tap. Return the choice that it settles; true if it only narrows them; false if it fits none.
   * @param {string} subject @param {(one: string, other: string) => boolean} standTogether
   * @returns {Choice | boolean}
   */
  tap(subject, standTogether) {
    if (this.selected.includes(subject)) return this.#unpick(subject);
    const piece = this.picked.find(isPiece);
    if (this.candidates.some((choice) => choice.touches.includes(subject))) this.picked.push(subject);
    else if (piece && isPiece(subject) && standTogether(piece, subject) && this.canJoin(subject)) {
      this.companions.push(subject);
      return true;
    } else if (this.#startsAfresh(subject))
      Object.assign(this, { picked: [subject], companions: [], verb: "" });
    else return false;
    const [only, ...others] = this.candidates;
    // The card that pays for a move can still be changed afterwards.
    const left = this.remaining(only).filter(
      (one) => !(isPlace(subject) && only.touches[0] === subject && one.startsWith("card:")),
    );
    return others.length || left.length ? true : only;
  }

  /** @param {string} subject */
  #startsAfresh(subject) {
    const wantsPlace = [...this.offered.keys()].some(isPlace);
    return !(this.isBegun && wantsPlace && isPlace(subject)) && this.#fitting([subject], "").length > 0;
  }

  /** @param {string} subject */
  #unpick(subject) {
    this.companions = this.companions.filter((piece) => piece !== subject);
    const successor = this.picked.includes(subject) && isPiece(subject) ? this.companions.splice(0, 1) : [];
    this.picked = this.picked.flatMap((one) => (one === subject ? successor : [one]));
    return true;
  }

  /** @param {string[]} subjects @param {string} verb */
  #fitting(subjects, verb) {
    const fits = (/** @type {Choice} */ choice) =>
      subjects.every((subject) => choice.touches.includes(subject));
    return this.choices.filter((choice) => (!verb || choice.verb === verb) && fits(choice));
  }

  /** Find the same choice for another piece. @param {Choice} choice @param {string} piece */
  #twin(choice, piece) {
    const wanted = String([choice.verb, piece, ...choice.touches.slice(1)]);
    return this.choices.find(
      (other) => other.touches[0] === piece && String([other.verb, ...other.touches]) === wanted,
    );
  }
}

/** @param {string} subject */
export function isPlace(subject) {
  return subject.startsWith("place:");
}
