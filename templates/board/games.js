/** The list of the player's games, and files that are dropped, pasted or chosen. */

import { call, Refusal } from "./calls.js";
import { button, dialog, element, fileButton, say, select } from "./dom.js";
import { host } from "./host.js";
import { offerSealed } from "./sending.js";

/** @param {string} state */
function stateName(state) {
  const names = {
    "your move": say("Your move"),
    sealed: say("Sealed: see that you have sent it"),
    written: say("Written: see that you have sent it"),
    waiting: say("Waiting for the others"),
    "no save": say("No save is at hand"),
    over: say("The game is over"),
  };
  return names[/** @type {keyof typeof names} */ (state)];
}

/**
 * @param {Listed[]} games @param {(where: Where) => void} open @param {(file: File) => void} take
 * @param {HTMLElement} languages @param {HTMLElement[]} sections
 */
export function gamesPage(games, open, take, languages, sections) {
  const entries = games.map((game) => {
    const facts = [
      game.title,
      game.players,
      game.number !== undefined && say("save {n}", { n: game.number ?? 0 }),
      game.deadline,
    ];
    const label = [
      element("b", {}, element("bdi", {}, game.name), game.seat && ` (${game.seat})`),
      element("span", { class: "state" }, stateName(game.state)),
      element("small", {}, facts.filter(Boolean).join(" · ")),
    ];
    const attributes = {
      class: game.state === "your move" ? "game due" : "game",
      disabled: game.state === "no save",
    };
    return element(
      "li",
      {},
      button(label, () => open(game), attributes),
    );
  });
  const field = element("textarea", {
    rows: 2,
    "aria-label": say("Or paste it here"),
    placeholder: say("Or paste it here"),
  });
  field.addEventListener("input", (event) => {
    // Some phones' keyboards insert what was copied without pasting it.
    if (field.value.length > 200 && event instanceof InputEvent) take(new File([field.value], ""));
  });
  return element(
    "main",
    { class: "games" },
    element("header", {}, element("h1", {}, say("Your games")), languages),
    entries.length
      ? element("ul", {}, entries)
      : element("p", { class: "faint" }, say("You have no games here yet.")),
    element(
      "section",
      { class: "drop" },
      element(
        "p",
        {},
        say("Drop a save, an invitation, a saved mail or a forum page anywhere on this page."),
      ),
      fileButton(say("Choose a file…"), take),
      field,
    ),
    sections,
  );
}

/** @param {File} file @returns {Promise<string>} */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.readAsDataURL(file);
  });
}

/** Let the player go on from a save that contradicts those seen. @param {string} why @param {() => void} accept */
function askAboutFork(why, accept) {
  const confirmed = () => confirm(say("Have all the players agreed to go on from this save?")) && accept();
  dialog(
    say("That cannot be done"),
    element("pre", {}, why),
    element("div", { class: "ways" }, button(say("Accept the fork…"), confirmed)),
  );
}

/**
 * Hand a file to Python, and return what it holds. An invitation, a receipt or a fork is shown in a dialog.
 * @param {File} file @param {Taking} taking
 * @returns {Promise<{open?: Where, key?: string}>}
 */
export async function takeFile(file, taking) {
  const { language, address, attempt } = taking;
  const request = { data: await inBase64(file), name: file.name, language, address };
  const acceptFork = async () => {
    const { open } = await call("take", { ...request, accept_fork: true });
    document.querySelector("dialog")?.remove();
    await taking.go(open);
  };
  const answer = await call("take", request).catch((error) => {
    if (!(error instanceof Refusal && error.isFork)) throw error;
    askAboutFork(error.message, () => attempt(acceptFork));
    return {};
  });
  if (answer.receipt) dialog(say("The referee's receipt"), element("pre", {}, answer.receipt));
  if (answer.invitation) {
    let bid = "";
    /** @returns {Promise<unknown>} */
    const join = async () => {
      const { sealed, key_file: file } = await call("take", { ...request, join: true, bid: bid || null });
      if (!sealed) return host.needKey?.(taking, join);
      const backup = element(
        "p",
        { class: "fault warning" },
        host.needKey
          ? say("Keep the backup of your key: without it you cannot play on.")
          : say("Keep a copy of {file}: without it you cannot play on.", { file }),
      );
      offerSealed(say("Your answer to the invitation"), sealed, { warnings: [], summary: [backup] }, null);
      return taking.refresh();
    };
    const bidding = answer.bids.length > 0;
    const take = button(say("Take the seat"), () => attempt(join), { class: "primary", disabled: bidding });
    const bids = select(
      [["", say("Choose a side and an amount")], ...answer.bids],
      "",
      say("Your bid"),
      (chosen) => {
        bid = chosen;
        take.toggleAttribute("disabled", !bid);
      },
    );
    dialog(
      say("An invitation"),
      element(
        "p",
        {},
        say("You are invited to '{name}', a game of {title} ({options}), as {seat}.", answer.invitation),
      ),
      element("p", {}, say("The players: {players}.", answer.invitation)),
      element(
        "p",
        {},
        say(
          "The referee's key is {referee}. The referee can read all that you send, and when the game is over, so can everybody.",
          answer.invitation,
        ),
      ),
      answer.sides.map((/** @type {string} */ sentence) => element("p", {}, sentence)),
      bidding && element("p", {}, element("label", {}, say("Your bid"), " ", bids)),
      element("div", { class: "bar" }, take),
    );
  }
  return answer;
}
