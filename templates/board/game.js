/** One game on one screen: the map, with the prompt above it, the buttons below, and the panel beside. */

import { battleBoard } from "./battle.js";
import { call } from "./calls.js";
import { button, dialog, element, fill, nameIn, say, signButton } from "./dom.js";
import { Draft } from "./draft.js";
import { BoardMap } from "./map.js";
import { Moving } from "./moving.js";
import { effects, faults, OrdersPanel } from "./orders.js";
import { addHeading, plansPanel } from "./plans.js";
import { promptContent, recap } from "./prompt.js";
import { mapAfter, replayBar } from "./replay.js";
import { offerOrders } from "./sending.js";
import { isWide, SidePanel } from "./side.js";
import { forcesPanel, storyPanel } from "./story.js";
import { adviceLines, TalkPanel } from "./talk.js";
import { typeUnchecked } from "./unchecked.js";

/**
 * @typedef {object} Page
 * @property {(where: Where | null, replacing?: boolean) => Promise<unknown>} go
 * @property {(work: () => Promise<unknown>) => void} attempt
 * @property {() => HTMLElement} languageButton
 */

export class GameScreen {
  #map = new BoardMap();
  #side = new SidePanel();
  #talk = new TalkPanel();
  #orders = new OrdersPanel((text) => this.#await(this.moving.draft.rewrite(text)));
  #colours = new CSSStyleSheet();
  #top = element("header", { class: "top" });
  #prompt = element("section", { class: "prompt", "aria-live": "polite" });
  #battle = element("details", { class: "battle", open: true });
  #recap = element("div");
  #zoom = element("div", { class: "zoom" });
  #tables = element("div", { class: "mapless" });
  #dock = element("section", { class: "dock" });
  /** How many steps of the story are shown on the map; null when the game is being played. @type {number | null} */
  #replayed = null;
  /** Where the replay of the next save to be opened begins. @type {"start" | "end" | null} */
  #replayFrom = null;
  /** The seat that has the screen, in a game at one computer. @type {string | null | undefined} */
  #holder;
  #isAimed = false;

  /** @param {Saved} saved @param {Page} page */
  constructor(saved, page) {
    this.saved = saved;
    this.page = page;
    this.moving = this.own = this.#moving("");
    const middle = element(
      "div",
      { class: "middle" },
      saved.map ? [this.#map.frame, this.#zoom] : this.#tables,
      this.#recap,
      this.#battle,
    );
    this.node = element(
      "main",
      { class: "screen" },
      this.#top,
      this.#prompt,
      middle,
      this.#dock,
      this.#side.node,
    );
    this.#map.onTap = (subject) => this.#replayed === null && this.moving.tap(subject);
    this.#map.viewer.covered = () =>
      isWide()
        ? { top: 0, left: this.#battle.open ? this.#battle.offsetWidth : 0 }
        : { top: this.#battle.offsetHeight, left: 0 };
    this.#side.redraw = () => this.#showPanel();
    document.adoptedStyleSheets = [this.#colours];
  }

  /** @param {Saved} saved */
  async open(saved) {
    if (saved.hands_over && saved.seat !== this.#holder && !saved.outcome) this.#handOver(saved.reader);
    [this.saved, this.#holder] = [saved, saved.seat];
    this.#replayed = this.#replayFrom && (this.#replayFrom === "end" ? saved.steps.length : 0);
    this.#replayFrom = null;
    this.#colours.replaceSync(saved.colours);
    if (saved.map) this.#map.load(saved.map);
    fill(
      this.#top,
      signButton("‹", say("Your games"), () => this.page.attempt(() => this.page.go(null))),
      this.#side.tabs,
      this.page.languageButton(),
    );
    fill(this.#zoom, this.#map.zoomButtons());
    this.moving = this.own = this.#moving("");
    await (saved.can_order ? this.moving.after(this.moving.draft.change()) : this.#redraw(true));
    if (saved.is_local && this.#replayed === null)
      this.#side.node.scrollTop = this.#side.tab === "story" ? 1e6 : 0;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.target instanceof Element && event.target.closest("input, textarea, select, dialog")) return;
    const [key, { draft }] = [event.key.toLowerCase(), this.moving];
    if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key) && draft.shown) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.#await(draft.canRedo ? draft.redo() : Promise.resolve());
      else if (draft.text) this.#await(draft.undo());
    } else if (key === "escape") {
      if (this.#side.tab && !isWide()) this.#side.open("");
      else if (this.#replayed === null) this.moving.unpick();
      else this.#replay(null);
    }
  }

  /** @param {string} partner */
  #moving(partner) {
    return new Moving(new Draft(this.saved, partner), this.page.attempt, (movesMap) =>
      this.#redraw(movesMap),
    );
  }

  /** @param {Promise<unknown>} change */
  #await(change) {
    this.page.attempt(() => this.moving.after(change));
  }

  get #position() {
    return this.moving.draft.shown ?? this.saved.position;
  }

  /** @param {boolean} movesMap Bring what is offered into sight. */
  async #redraw(movesMap) {
    const { saved, moving } = this;
    const [picking, count] = [moving.picking, this.#replayed];
    const rows = count === null ? await moving.rows() : [];
    if (moving !== this.moving || picking !== moving.picking) return;
    const partner = saved.others.find((other) => other.seat === moving.draft.about.partner)?.name ?? "";
    fill(this.#prompt, ...promptContent(saved, moving.draft.shown, partner));
    const isFresh = count === null && !moving.draft.text && !picking.isBegun && !this.#position.battle;
    fill(
      this.#recap,
      isFresh && recap(saved.steps, () => (saved.map ? this.#replay(1) : this.#side.open("story"))),
    );
    this.#prompt.hidden = count !== null;
    const battle =
      count === null
        ? battleBoard(this.#position, saved.steps, picking, (subject) => moving.tap(subject))
        : [];
    fill(this.#battle, battle);
    this.#battle.hidden = !battle.length;
    if (count === null) {
      const cards = moving.hand(this.#position.tables);
      const hand =
        cards.length > 0 &&
        element("div", { class: "row hand", role: "group", "aria-label": say("Your hand") }, cards);
      fill(this.#dock, rows, hand, this.#bar());
    } else
      fill(
        this.#dock,
        replayBar(
          saved,
          count,
          (next) => this.#replay(next),
          (number, toEnd) => this.#openSave(number, toEnd ? "end" : "start"),
        ),
      );
    this.#showPanel();
    this.#showMap(movesMap);
  }

  /** @param {boolean} movesMap */
  #showMap(movesMap) {
    const { saved, moving } = this;
    const [map, count, { picking }] = [this.#map, this.#replayed, moving];
    if (!saved.map) return fill(this.#tables, this.#forces());
    const asPlaces = (/** @type {string[]} */ names) => names.map((name) => `place:${name}`);
    const stepped = count === null ? null : asPlaces(saved.steps[count - 1]?.places ?? []);
    map.draw(count === null ? (this.#position.map ?? saved.map) : mapAfter(saved, saved.map, count));
    map.light(stepped ? new Map() : picking.offered, stepped ?? picking.selected);
    const battle = asPlaces(this.#position.battle ? [this.#position.battle.place] : []);
    const offered = map.points([...picking.selected, ...picking.offered.keys()]);
    const news = map.points(
      asPlaces(
        saved.steps
          .slice(-8)
          .flatMap((step) => step.places)
          .reverse(),
      ),
    );
    const own = map.points(Object.keys(this.#position.pieces));
    if (!this.#isAimed)
      map.viewer.openOn([map.points(battle), offered, news, own].find((points) => points.length) ?? []);
    else if (stepped) map.viewer.reveal(map.points(stepped.toReversed()));
    else if (movesMap && (picking.picked.length || picking.implied)) map.viewer.reveal(offered);
    else if (movesMap && offered.length && !offered.some((point) => map.viewer.sees(point)))
      map.viewer.reveal(offered);
    else if (movesMap && battle.length) map.viewer.reveal(map.points(battle));
    this.#isAimed = true;
    return undefined;
  }

  #forces() {
    const { picking } = this.moving;
    const acts = (/** @type {string} */ subject) =>
      picking.choices.some((choice) => choice.touches.includes(subject));
    const tap = (/** @type {string} */ subject) => {
      if (!isWide()) this.#side.open("");
      this.#map.viewer.reveal(this.#map.points([subject]));
      if (acts(subject)) this.moving.tap(subject);
    };
    return forcesPanel(
      this.saved,
      this.#position.tables,
      tap,
      (subject) => acts(subject) || nameIn(subject) in this.#map.anchors,
    );
  }

  /** @param {Samples} samples @param {Drafted} shown */
  #planning(samples, shown) {
    const pieces = Object.values(shown.pieces).map((piece) => piece.name);
    return {
      samples,
      shown,
      names: [...samples.names, Object.keys(this.#map.anchors).sort(), [...samples.kinds, ...pieces.sort()]],
      attempt: async (/** @type {string} */ line) => (await this.moving.draft.try([line]))[0],
      change: (/** @type {Change} */ change) => this.moving.change(change),
    };
  }

  #showPanel() {
    const { saved, moving } = this;
    const [{ shown, text, lines }, { samples }] = [moving.draft, saved];
    const change = (/** @type {Change} */ one) => moving.change(one);
    const isOwn = moving === this.own;
    if (shown) this.#orders.show(text, shown, saved.language, change);
    const contents = {
      story: () =>
        storyPanel(
          saved,
          () => this.#replay(1),
          (number) => this.#openSave(number, null),
        ),
      forces: saved.map && (() => this.#forces()),
      plans: shown && samples && isOwn ? () => plansPanel(this.#planning(samples, shown)) : null,
      talk: isOwn ? () => this.#talk.content(saved, shown, change, (seat) => this.#advise(seat)) : null,
      orders: shown && (() => [this.#orders.node]),
    };
    this.#side.show(contents, {
      talk: saved.messages.length + saved.open_offers,
      orders: shown ? lines.length : 0,
    });
  }

  #bar() {
    const { saved, moving } = this;
    const { draft } = moving;
    const { shown } = draft;
    if (saved.is_unchecked) {
      const type = () => typeUnchecked(draft.about, this.page);
      return element("div", { class: "bar" }, button(say("Type orders…"), type, { class: "primary" }));
    }
    if (!shown) {
      const newest = () => this.page.attempt(() => this.page.go({ game: saved.game, seat: saved.seat }));
      return (
        saved.later !== null &&
        element("div", { class: "bar" }, button(say("Go to the newest save"), newest, { class: "primary" }))
      );
    }
    const toggleAhead = () => {
      draft.ahead = !draft.ahead;
      moving.change({});
    };
    const samples = shown.is_ahead && shown.ready && saved.samples?.headings.length ? saved.samples : null;
    // An answer that could go on, such as a march, may be sent as it is, but is not put forward.
    const isWhole = shown.ready && (shown.is_ahead || !shown.prompt);
    const attributes = {
      class: isWhole ? "primary" : "",
      "data-ready": shown.ready,
      disabled: !shown.sendable,
      "data-key": "send",
    };
    return element(
      "div",
      { class: "bar" },
      signButton("↶", say("Undo"), () => this.#await(draft.undo()), !draft.text),
      signButton("↷", say("Redo"), () => this.#await(draft.redo()), !draft.canRedo),
      shown.has_ahead && button(say("Order ahead…"), toggleAhead, { "data-key": "ahead" }),
      samples && button(say("If…"), () => addHeading(this.#planning(samples, shown))),
      moving === this.own
        ? button(
            saved.is_local ? say("Play") : say("Send"),
            () => this.page.attempt(() => this.#send("")),
            attributes,
          )
        : [
            button(say("Cancel"), () => this.#endAdvice([])),
            button(say("Advise"), () => this.#endAdvice(draft.lines), {
              ...attributes,
              disabled: !draft.text,
            }),
          ],
    );
  }

  /** @param {string} address */
  async #send(address) {
    const { about, text, shown } = this.own.draft;
    // A second tap must not send a move again, for the save that follows.
    for (const each of this.#dock.querySelectorAll("button")) each.disabled = true;
    const answer = await call("send", { ...about, text, address }).finally(
      () => this.saved.is_local || this.#redraw(false),
    );
    if (answer.open) return this.page.go(answer.open, true);
    this.saved.is_sealed = "sealed" in answer;
    const outcome = { warnings: shown ? faults(shown) : [], summary: shown ? effects(shown) : [] };
    offerOrders(answer, outcome, (other) => this.page.attempt(() => this.#send(other)));
    return this.#redraw(false);
  }

  /** @param {string} seat */
  #advise(seat) {
    this.moving = this.#moving(seat);
    if (!isWide()) this.#side.open("");
    this.moving.change({});
  }

  /** @param {string[]} lines */
  #endAdvice(lines) {
    const seat = this.moving.draft.about.partner;
    this.moving = this.own;
    if (lines.length) this.#side.tab = "talk";
    this.moving.change({ note: lines.length ? adviceLines(seat, lines) : [] });
  }

  /** @param {number | null} count */
  #replay(count) {
    this.#replayed = count;
    if (!isWide()) this.#side.tab = "";
    this.page.attempt(async () => {
      const isBeginning = !this.#prompt.hidden;
      await this.#redraw(true);
      if (isBeginning && count !== null)
        /** @type {HTMLElement} */ (this.#dock.querySelectorAll(".sign")[1]).focus();
    });
  }

  /** @param {number} number @param {"start" | "end" | null} replayFrom */
  #openSave(number, replayFrom) {
    this.#replayFrom = replayFrom;
    this.page.attempt(() => this.page.go({ game: this.saved.game, number, seat: this.saved.seat }, true));
  }

  /** Hide the board until the next player has it. @param {string} player */
  #handOver(player) {
    const ready = button(say("I am {player}", { player }), () => curtain.close(), { class: "primary" });
    const curtain = dialog(say("Hand over to {player}", { player }), element("div", { class: "bar" }, ready));
    curtain.classList.add("curtain");
    this.#isAimed = false;
    ready.focus();
  }
}
