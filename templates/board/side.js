/** The tabs, and the panel that opens beside the map, or over it on a phone. */

import { button, element, fill, say } from "./dom.js";

export const isWide = () => matchMedia("(min-width: 900px)").matches;

export class SidePanel {
  tab = isWide() ? "story" : "";
  tabs = element("nav", { class: "tabs" });
  node = element("aside", { class: "side", tabindex: "-1" });
  #shownTab = "";

  /** @param {string} tab */
  open(tab) {
    this.tab = tab;
    this.redraw();
  }

  redraw = () => {};

  /**
   * @param {Record<string, (() => (import("./dom.js").Child | import("./dom.js").Child[])[]) | null>} contents
   * @param {Record<string, number>} counts How many things wait in each tab.
   */
  show(contents, counts) {
    const names = {
      story: say("Story"),
      forces: say("Forces"),
      plans: say("Plans"),
      talk: say("Talk"),
      orders: say("Orders"),
    };
    const tabs = Object.entries(names).filter(([tab]) => contents[tab]);
    fill(
      this.tabs,
      tabs.map(([tab, name]) => {
        const label = [name, counts[tab] > 0 && element("span", { class: "count" }, counts[tab])];
        const attributes = { "aria-expanded": String(tab === this.tab), "data-key": tab };
        return button(label, () => this.open(tab === this.tab ? "" : tab), attributes);
      }),
    );
    const content = contents[this.tab]?.();
    this.node.hidden = !content;
    this.node.ariaLabel = tabs.find(([tab]) => tab === this.tab)?.[1] ?? null;
    if (content && (content.length > 1 || content[0] !== this.node.firstChild)) fill(this.node, ...content);
    if (this.tab !== this.#shownTab) this.node.scrollTop = 0;
    this.#shownTab = this.tab;
  }
}
