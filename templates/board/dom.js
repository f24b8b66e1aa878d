/** Making elements, and the page's own sentences. Text always goes in as text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes Those that begin with `on` are listeners.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== "") made.setAttribute(name, String(value));
  }
  made.append(...present(children));
  return made;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().flatMap((child) => (child ? [child instanceof Node ? child : String(child)] : []));
}

/**
 * Replace what an element holds. The keyboard's focus stays on the control with the same key, or else nearby.
 * @param {HTMLElement} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...present(children));
  if (!(focused instanceof HTMLElement) || focused === parent) return;
  const controls = [...parent.querySelectorAll("button:enabled, input, select, textarea")];
  const key = focused.dataset.key;
  const next = controls.find((one) => one === focused || (key && one.getAttribute("data-key") === key));
  /** @type {HTMLElement | undefined} */ (next ?? controls[0])?.focus({ preventScroll: true });
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} attributes
 */
export function button(label, action, attributes = {}) {
  return element("button", { type: "button", onclick: action, ...attributes }, label);
}

/**
 * Make a button that shows only a sign.
 * @param {string} sign @param {string} name @param {() => unknown} action @param {boolean} disabled
 */
export function signButton(sign, name, action, disabled = false) {
  return button(sign, action, { class: "sign", "aria-label": name, title: name, "data-key": name, disabled });
}

/** @param {string} label @param {string} name @param {string} content @param {string} type */
export function download(label, name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  return element("a", { class: "button", href, download: name }, label);
}

/**
 * Make a button that copies a text. Where the browser forbids that, the text is selected in `field`.
 * @param {string} label @param {string} text @param {HTMLTextAreaElement} field
 */
export function copyButton(label, text, field) {
  const copy = async () => {
    field.value = text;
    try {
      await navigator.clipboard.writeText(text);
      made.textContent = say("Copied");
    } catch {
      field.closest("details")?.setAttribute("open", "");
      field.select();
      made.textContent = say("Copy the selected text yourself.");
    }
  };
  const made = button(label, copy);
  return made;
}

/** @param {string} label @param {(file: File) => void} take */
export function fileButton(label, take) {
  const chosen = () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    // Or choosing the same file again would do nothing.
    chooser.value = "";
  };
  const chooser = element("input", { type: "file", hidden: true, onchange: chosen });
  return [button(label, () => chooser.click(), { class: "primary" }), chooser];
}

/**
 * @param {[string, string][]} options Each value, with what is shown for it.
 * @param {string} chosen @param {string} name @param {(value: string) => unknown} changed
 */
export function select(options, chosen, name, changed) {
  const made = element(
    "select",
    { "aria-label": name, "data-key": name, onchange: () => changed(made.value) },
    options.map(([value, shown]) => Object.assign(element("option", {}, shown), { value })),
  );
  made.value = chosen;
  return made;
}

/**
 * Show markup that pbem has drawn, and so has escaped.
 * @param {string} markup
 */
export function drawn(markup) {
  return Object.assign(element("span", { class: "drawn", "aria-hidden": "true" }), { innerHTML: markup });
}

/** @param {string} title @param {(Child | Child[])[]} children @returns {HTMLDialogElement} */
export function dialog(title, ...children) {
  document.querySelector("dialog")?.remove();
  const heading = element(
    "header",
    {},
    element("h2", {}, title),
    signButton("✕", say("Close"), () => made.close()),
  );
  /** @type {HTMLDialogElement} */
  const made = element("dialog", { "aria-label": title, onclose: () => made.remove() }, heading, ...children);
  document.body.append(made);
  made.showModal();
  return made;
}

let toastTimer = 0;

/** Show a sentence for long enough to read it. @param {string} sentence */
export function toast(sentence) {
  const box = /** @type {HTMLElement} */ (document.getElementById("toast"));
  box.textContent = sentence;
  clearTimeout(toastTimer);
  if (sentence) toastTimer = setTimeout(() => toast(""), 3000 + 60 * sentence.length);
}

/** @type {Phrases} */
let phrases = {};

/** @param {Phrases} translated */
export function usePhrases(translated) {
  phrases = translated;
}

/**
 * Translate one of the page's sentences, and fill in its blanks.
 * @param {string} english @param {Record<string, string | number>} values
 */
export function say(english, values = {}) {
  return (phrases[english] ?? english).replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/** @param {Fault} fault */
export function faultText(fault) {
  const why = fault.why.charAt(0).toUpperCase() + fault.why.slice(1);
  return fault.rule ? `${why} (${fault.rule}).` : `${why}.`;
}

/** Return the name in a subject such as `place:Rome`. @param {string} subject */
export function nameIn(subject) {
  return subject.slice(subject.indexOf(":") + 1);
}
