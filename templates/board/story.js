/** What happened, in words; and the tables of the position. */

import { button, drawn, element, say } from "./dom.js";

/** @param {Passage} told */
export function passage(told) {
  const dice = told.dice.map(({ face, scores }) => {
    const name = scores ? say("die {n}, which scores", { n: face }) : say("die {n}", { n: face });
    return element("span", { class: scores ? "die scores" : "die", role: "img", "aria-label": name }, face);
  });
  const classes = `passage side${told.side}${told.follows ? " follows" : ""}`;
  return element("p", { class: classes }, told.who && element("b", {}, told.who), ` ${told.text} `, dice);
}

/** @param {Saved} saved @param {() => void} replay @param {(number: number) => void} open */
export function storyPanel(saved, replay, open) {
  const { earlier, later } = saved;
  const saves = element(
    "div",
    { class: "row" },
    button(say("‹ Earlier save"), () => earlier !== null && open(earlier), { disabled: earlier === null }),
    button(say("Later save ›"), () => later !== null && open(later), { disabled: later === null }),
    saved.map && saved.steps.length > 0 && button(say("▶ Step through"), replay),
  );
  const chapters = saved.story.flatMap((chapter) => {
    const passages = chapter.passages.filter((one) => !one.quiet).map(passage);
    return [element(chapter.depth ? "h4" : "h3", {}, chapter.title), ...passages];
  });
  return [
    element(
      "p",
      { class: "faint" },
      `${saved.name} · ${saved.title} · ${say("save {n}", { n: saved.number })}`,
    ),
    saves,
    element(
      "ul",
      {},
      saved.headlines.map((line) => element("li", {}, line)),
    ),
    ...chapters,
    saved.unused.length > 0 && element("h3", {}, say("Orders ahead that were not needed")),
    ...saved.unused.map((line) => element("p", {}, element("code", {}, line))),
    saved.data && element("p", { class: "faint" }, saved.data),
  ];
}

/**
 * @param {Table} table @param {(subject: string) => void} tap @param {(subject: string) => boolean} isLive
 */
export function tableRows(table, tap, isLive) {
  const item = (/** @type {Item} */ { text, subject }) =>
    subject && isLive(subject)
      ? button(text, () => tap(subject), { class: "item" })
      : element("span", { class: "item" }, text);
  const rows = table.rows.flatMap((row) => [
    element("dt", {}, item(row.label)),
    element("dd", {}, row.cells.map(item)),
  ]);
  return element("dl", {}, rows);
}

/**
 * @param {Saved} saved @param {Table[]} tables
 * @param {(subject: string) => void} tap @param {(subject: string) => boolean} isLive
 */
export function forcesPanel(saved, tables, tap, isLive) {
  return [
    ...tables.flatMap((table) => [element("h3", {}, table.title), tableRows(table, tap, isLive)]),
    (saved.key || saved.map) && element("h3", {}, say("Key")),
    saved.key && element("p", { class: "faint" }, saved.key),
    element("div", { class: "legend" }, saved.map?.legend.map(drawn)),
  ];
}
