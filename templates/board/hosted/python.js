/** Carries the page's calls to the worker, and shows how far it has loaded. */

import build from "this-build";
import { Unreachable } from "../calls.js";
import { button, element, fill, say } from "../dom.js";

/** @param {(Node | string)[]} content */
export function showWhileLoading(...content) {
  const box = document.getElementById("loading");
  if (box) fill(box, element("h1", {}, "pbem"), content);
}

export class Python {
  #worker = new Worker(`builds/${build.name}/worker.js`, { type: "module" });
  /** @type {Map<number, PromiseWithResolvers<any>["resolve"]>} */
  #waiting = new Map();
  #count = 0;
  #failure = "";
  #keepsNothing = false;
  #bar = element("progress", { max: 1, value: 0, "aria-label": say("Loading the board") });
  #step = element("p", { role: "status" }, say("Loading the board"));

  /** @param {Promise<string>} builds The text of `builds.json`. */
  constructor(builds) {
    this.builds = builds;
    this.#worker.onerror = (event) => this.#fail(event.message ?? "worker.js");
    this.#worker.onmessage = ({ data }) => {
      if (data.failure) this.#fail(data.failure);
      else if (data.unkept) this.#keepsNothing = true;
      else if (data.progress) this.#showProgress(data.progress);
      else this.#waiting.get(data.id)?.(JSON.parse(data.answer));
    };
    const later = say("The first visit takes the longest. After it, the board works offline too.");
    showWhileLoading(this.#bar, this.#step, element("small", {}, later));
  }

  /** @param {{call: string}} request */
  async carry(request) {
    const [id, builds] = [(this.#count += 1), await this.builds];
    const answer = await new Promise((resolve) => {
      if (this.#failure) return resolve(null);
      this.#waiting.set(id, resolve);
      const isUrgent = request.call === "edit";
      return this.#worker.postMessage({ id, call: JSON.stringify(request), builds, isUrgent });
    });
    this.#waiting.delete(id);
    if (!answer) throw new Unreachable(this.#failure);
    if (this.#keepsNothing && request.call === "open")
      answer.warnings?.unshift(
        say("This browser lets the board keep nothing. Finish your move before you close it."),
      );
    return answer;
  }

  /** @param {number} done */
  #showProgress(done) {
    const total = Object.values(build.sizes).reduce((sum, size) => sum + size) / 1e6;
    if (done < 1) this.#bar.value = done;
    else this.#bar.removeAttribute("value");
    this.#step.textContent =
      done < 1
        ? say("Downloading: {done} of {total} MB", {
            done: (done * total).toFixed(1),
            total: total.toFixed(1),
          })
        : say("Starting the rules");
  }

  /** @param {string} detail */
  #fail(detail) {
    this.#failure = say(
      "The board has stopped ({detail}). Check the network and load it again, or try a newer browser.",
      { detail: detail.slice(-200) },
    );
    showWhileLoading(
      element("p", {}, this.#failure),
      button(say("Load it again"), () => location.reload(), { class: "primary" }),
    );
    for (const resolve of this.#waiting.values()) resolve(null);
  }
}
