/** Making a move: from taps on the map, the hand and the buttons to changes of the draft. */

import { adjusters, choiceRows, hand, spelledOut } from "./dock.js";
import { button, element, faultText, nameIn, say, toast } from "./dom.js";
import { isPiece, isPlace, Picking } from "./picking.js";

export class Moving {
  picking = new Picking([]);
  /** @type {Map<string, string>} */
  #says = new Map();
  /** A line that no choice has, but that a tap seems to mean and the rules allow. @type {Tried | null} */
  #suggested = null;
  /** What was known of the outcome of the last choice taken. */
  #outlook = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {(work: () => Promise<unknown>) => void} attempt
   * @param {(movesMap: boolean) => Promise<void>} redraw
   */
  constructor(draft, attempt, redraw) {
    this.draft = draft;
    this.attempt = attempt;
    this.redraw = redraw;
  }

  /** Wait for a change of the draft, and show where it leads. @param {Promise<unknown>} change */
  async after(change, outlook = "") {
    // A second tap must not take a choice of the draft before.
    this.picking = new Picking([]);
    try {
      await change;
    } finally {
      const shown = this.draft.shown;
      const held = new Set(
        shown?.tables.find((table) => table.key === "hand")?.rows.map((row) => row.label.subject),
      );
      this.picking = new Picking(
        shown?.choices.map((one) => ({ ...one, in_hand: held.has(one.touches[0]) })) ?? [],
      );
    }
    [this.#says, this.#suggested, this.#outlook] = [new Map(), null, outlook];
    const objection = this.draft.shown?.objection;
    toast(objection ? `${objection.text ?? ""} — ${faultText(objection)}` : "");
    await this.redraw(true);
  }

  /** @param {Change} change */
  change(change, outlook = "") {
    this.attempt(() => this.after(this.draft.change(change), outlook));
  }

  /** @param {Choice} choice */
  take(choice) {
    if (!this.picking.choices.includes(choice)) return;
    this.change({ add: this.picking.lines(choice) }, this.picking.companions.length ? "" : choice.outlook);
  }

  /** @param {string} subject */
  tap(subject) {
    const pieces = this.draft.shown?.pieces ?? {};
    const standTogether = (/** @type {string} */ one, /** @type {string} */ other) =>
      pieces[one]?.place === pieces[other]?.place;
    // A piece that can do nothing, or that stands where the picked one could go, stands for its place.
    const place = `place:${pieces[subject]?.place}`;
    const picked = this.picking.picked.find(isPiece);
    const isGoal =
      this.picking.offered.has(place) &&
      !this.picking.offered.has(subject) &&
      !(picked && standTogether(picked, subject));
    const result =
      subject &&
      this.picking.tap(isGoal && subject !== this.picking.implied ? place : subject, standTogether);
    this.#suggested = null;
    toast("");
    if (!subject) this.unpick();
    else if (result === false) this.attempt(() => this.#sayWhyNot(subject));
    else if (typeof result === "object") this.take(result);
    else this.attempt(() => this.redraw(true));
  }

  unpick() {
    Object.assign(this.picking, { picked: [], companions: [], verb: "" });
    this.attempt(() => this.redraw(false));
  }

  /** @param {string} subject */
  name(subject) {
    const items =
      this.draft.shown?.tables.flatMap((table) => table.rows.flatMap((row) => [row.label, ...row.cells])) ??
      [];
    const listed = isPlace(subject)
      ? this.draft.placeLabels[nameIn(subject)]
      : items.find((item) => item.subject === subject)?.text;
    return this.draft.shown?.pieces[subject]?.name ?? listed ?? nameIn(subject);
  }

  /**
   * Ask the rules about the order that a tap would have made: an offered one, with another place or piece.
   * @param {string} subject
   */
  async #sayWhyNot(subject) {
    const held = this.draft.shown?.tables.find((table) => table.key === "hand");
    const card = held?.rows.find((row) => row.label.subject === subject);
    if (card) return toast(`${card.label.text}: ${card.cells.map((cell) => cell.text).join(" ")}`);
    const kind = subject.slice(0, subject.indexOf(":"));
    const pool = isPlace(subject) ? this.picking.candidates : this.picking.choices;
    const lines = pool.flatMap((choice) => {
      const other = isPlace(subject) ? this.picking.remaining(choice)[0] : choice.touches[0];
      if (!other?.startsWith(kind)) return [];
      const [from, to] = [other, subject].map((one) => (isPiece(one) ? this.name(one) : nameIn(one)));
      return choice.line.includes(from)
        ? [{ verb: choice.verb, line: choice.line.replace(from, () => to) }]
        : [];
    });
    const [usual] = [...Map.groupBy(lines, (one) => one.verb).values()].sort(
      (one, other) => other.length - one.length,
    );
    if (!usual) {
      const needsPiece = isPlace(subject) && [...this.picking.offered.keys()].some((one) => !isPlace(one));
      const name = this.name(subject);
      return toast(
        needsPiece
          ? say("{name}: first tap a piece or a card that is marked.", { name })
          : say("{name}: nothing can be done with it now.", { name }),
      );
    }
    const shortest = usual.reduce((best, one) => (one.line.length < best.line.length ? one : best));
    const [tried] = await this.draft.try([shortest.line]);
    if (tried.objection) return toast(faultText(tried.objection));
    this.#suggested = tried;
    return this.redraw(false);
  }

  /** Make the rows of buttons, once Python has said what the choices on them do. */
  async rows() {
    const { draft, picking } = this;
    const unsaid = spelledOut(picking)
      .map((choice) => choice.line)
      .filter((line) => !this.#says.has(line));
    for (const tried of unsaid.length ? await draft.try(unsaid) : []) this.#says.set(tried.line, tried.says);
    if (!draft.shown) return [];
    const dock = {
      picking,
      shown: draft.shown,
      says: this.#says,
      name: (/** @type {string} */ subject) => this.name(subject),
      tap: (/** @type {string} */ subject) => this.tap(subject),
      take: (/** @type {Choice} */ choice) => this.take(choice),
      redraw: () => this.attempt(() => this.redraw(true)),
    };
    const adjust = (/** @type {string} */ line) => this.attempt(() => this.after(draft.replaceLast(line)));
    const suggested = this.#suggested;
    return [
      this.#outlook && !picking.isBegun && element("p", { class: "outlook" }, this.#outlook),
      !picking.isBegun && adjusters(draft.variants, draft.lines.at(-1) ?? "", adjust),
      suggested &&
        element(
          "div",
          { class: "row" },
          button(suggested.says, () => this.change({ add: [suggested.line] }), { class: "choice" }),
        ),
      ...choiceRows(dock),
    ];
  }

  /** @param {Table[]} tables */
  hand(tables) {
    return hand(tables, this.picking, (subject) => this.tap(subject));
  }
}
