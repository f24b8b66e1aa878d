/** Which screen is shown. The address says so, so that Back and a reload lead to the same place. */

import { call, Refusal, Unreachable } from "./calls.js";
import { button, dialog, element, fill, say, toast, usePhrases } from "./dom.js";
import { GameScreen } from "./game.js";
import { gamesPage, takeFile } from "./games.js";
import { host } from "./host.js";
import { chosenLanguage, ownLanguage, storage } from "./storage.js";
import { typeUnchecked } from "./unchecked.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const LANGUAGES = { en: "English", pl: "Polski" };
/** @type {GameScreen | null} */
let screen = null;
let unfinished = 0;

/** Do some work, and show a refusal if it meets one. @param {() => Promise<unknown>} work */
async function attempt(work) {
  unfinished += 1;
  page.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    dialog(
      error instanceof Refusal ? say("That cannot be done") : say("No answer"),
      element("pre", {}, error.message),
    );
  } finally {
    unfinished -= 1;
    page.ariaBusy = String(unfinished > 0);
  }
}

/** @returns {Taking} */
const taking = () => ({
  language: ownLanguage(),
  address: new URLSearchParams(location.hash.slice(1)).get("referee") ?? "",
  attempt,
  go,
  refresh: async () => screen ?? showGames(),
});

function languageButton() {
  const [code, name] = Object.entries(LANGUAGES).find(
    ([other]) => other !== document.documentElement.lang,
  ) ?? ["en", ""];
  const change = () => {
    storage.setItem("language", code);
    attempt(show);
  };
  return button(code.toUpperCase(), change, { class: "sign", lang: code, "aria-label": name, title: name });
}

/** @param {Where | null} where @param {boolean} replacing Back is not to return here. */
function go(where, replacing = false) {
  const query =
    where &&
    new URLSearchParams({ game: where.game, save: String(where.number ?? ""), seat: where.seat ?? "" });
  history[replacing ? "replaceState" : "pushState"](null, "", `#${query ?? "games"}`);
  return show();
}

/** @param {File} file */
function take(file) {
  attempt(async () => {
    const { open, key } = await takeFile(file, taking());
    if (open) await go(open);
    if (key) await go(null, true).then(() => toast(say("Your key is here: {key}", { key })));
  });
}

/** @returns {Promise<unknown>} */
async function show() {
  const query = new URLSearchParams(location.hash.slice(1));
  const orTheList = async (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && !screen) await go(null, true);
    throw error;
  };
  const followed = await host.follow?.(query, taking()).catch(orTheList);
  if (followed !== undefined) {
    if (followed) document.querySelector("dialog")?.remove();
    return go(followed, true);
  }
  const game = query.get("game");
  if (!game) return showGames();
  const number = query.get("save") ? Number(query.get("save")) : null;
  const about = { game, number, seat: query.get("seat") || null, language: chosenLanguage() };
  /** @type {Saved} */
  const saved = await call("open", about).catch(orTheList);
  if (saved.undrawn) {
    await showGames();
    const { why, position } = saved.undrawn;
    const stored = element(
      "details",
      {},
      element("summary", {}, say("The position")),
      element("pre", {}, position),
    );
    return typeUnchecked(about, taking(), element("p", { class: "fault warning" }, why), stored);
  }
  usePhrases(saved.phrases);
  document.documentElement.lang = saved.language;
  document.title = `${saved.name} · ${saved.date}`;
  if (screen?.saved.game !== game) {
    screen = new GameScreen(saved, { go, attempt, languageButton });
    fill(page, screen.node);
  }
  await screen.open(saved);
}

async function showGames() {
  const listed = await call("games", { language: ownLanguage() });
  const { games, start, phrases } = listed;
  if (start && !location.hash) return void (await go(start, true));
  usePhrases(phrases);
  document.documentElement.lang = ownLanguage() in LANGUAGES ? ownLanguage() : "en";
  document.title = say("Your games");
  screen = null;
  fill(
    page,
    gamesPage(
      games,
      (where) => attempt(() => go(where)),
      take,
      languageButton(),
      host.sections?.(listed, taking()) ?? [],
    ),
  );
}

addEventListener("popstate", () => attempt(show));
addEventListener("keydown", (event) => screen?.press(event));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  take(event.dataTransfer?.files[0] ?? new File([event.dataTransfer?.getData("text/plain") ?? ""], ""));
});
addEventListener("paste", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (isTyping && (screen || document.querySelector("dialog"))) return;
  event.preventDefault();
  const [plain, markup] = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
  // In text that is copied from a mail, the link to the board is only in the markup.
  const links = markup.match(/#report=[\w.-]+/g) ?? [];
  take(event.clipboardData?.files[0] ?? new File([[plain, ...links].join("\n")], ""));
});
attempt(show);
