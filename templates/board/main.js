/** Which screen is shown. The address says so, so that Back and a reload lead to the same place. */

import { call, Refusal, Unreachable } from "./calls.js";
import { button, dialog, element, fill, say, usePhrases } from "./dom.js";
import { GameScreen } from "./game.js";
import { gamesPage, takeFile } from "./games.js";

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

const chosenLanguage = () => localStorage.getItem("language") ?? "";
const ownLanguage = () => chosenLanguage() || navigator.language.slice(0, 2);

function languageButton() {
  const [code, name] = Object.entries(LANGUAGES).find(
    ([other]) => other !== document.documentElement.lang,
  ) ?? ["en", ""];
  const change = () => {
    localStorage.setItem("language", code);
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
    const where = await takeFile(file, ownLanguage(), (join) =>
      attempt(() => join().then(() => screen ?? showGames())),
    );
    if (where) await go(where);
  });
}

async function show() {
  const query = new URLSearchParams(location.hash.slice(1));
  const game = query.get("game");
  if (!game) return showGames();
  const number = query.get("save") ? Number(query.get("save")) : null;
  /** @type {Saved} */
  const saved = await call("open", {
    game,
    number,
    seat: query.get("seat") || null,
    language: chosenLanguage(),
  }).catch(async (error) => {
    if (error instanceof Refusal && !screen) await go(null, true);
    throw error;
  });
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
  const { games, start, phrases } = await call("games", { language: ownLanguage() });
  if (start && !location.hash) return void (await go(start, true));
  usePhrases(phrases);
  document.documentElement.lang = ownLanguage() in LANGUAGES ? ownLanguage() : "en";
  document.title = say("Your games");
  screen = null;
  fill(
    page,
    gamesPage(games, (where) => attempt(() => go(where)), take, languageButton()),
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
  take(event.clipboardData?.files[0] ?? new File([event.clipboardData?.getData("text/plain") ?? ""], ""));
});
attempt(show);
