// Writes order lines from the choices that came with the report. It knows no rule of any game.
(() => {
  "use strict";
  const $ = (id) => document.getElementById(id);
  const data = JSON.parse($("taps").textContent);
  const sheet = $("sheet");
  let chosen = [];

  const element = (tag, text, onclick) => Object.assign(document.createElement(tag), { textContent: text, onclick });
  const isMet = (needs) => !needs || chosen.some((pick) => pick.gives === needs);
  const menus = () => data.menus.filter((menu) => isMet(menu.needs));
  const others = (pick) => chosen.filter((old) => !pick.slot || old.slot !== pick.slot || (pick.repeats && old.line === pick.line));

  function spent(picks, menu, budget) {
    const using = picks.filter((pick) => pick.menu === menu && pick.budget === budget);
    return new Set(using.map((pick, index) => pick.shares || index)).size;
  }

  function offered() {
    return menus()
      .flatMap((menu) => data.lists[menu.list].map((choice) => ({ ...choice, menu })))
      .filter((pick) => isMet(pick.needs))
      .filter((pick) => !pick.repeats || chosen.filter((old) => old.line === pick.line).length < pick.repeats)
      .filter((pick) => !pick.budget || spent([...others(pick), pick], pick.menu, pick.budget) <= pick.menu.budgets[pick.budget][1]);
  }

  function lines() {
    const written = [];
    for (const menu of menus()) {
      const picks = chosen.filter((pick) => pick.menu === menu).sort((a, b) => (a.rank || 0) - (b.rank || 0));
      if (!picks.length) continue;
      const body = picks.map((pick) => pick.line).filter((line) => line !== menu.closing);
      written.push(...[menu.opening, ...body, menu.closing].filter(Boolean));
    }
    return $("plan") && $("plan").checked ? [...written, "", ...data.plan] : written;
  }

  function change(picks) {
    chosen = picks;
    // A line that hung on one just removed goes with it.
    for (let count = -1; count !== chosen.length; ) {
      count = chosen.length;
      chosen = chosen.filter((pick) => isMet(pick.needs) && isMet(pick.menu.needs));
    }
    if (sheet.open) sheet.close();
    redraw();
  }

  const button = (pick) => element("button", pick.line, () => change([...others(pick), pick]));
  const nameOf = (subject) => data.names[subject] || subject.slice(subject.indexOf(":") + 1);

  function tap(subject) {
    const picks = offered().filter((pick) => (pick.subjects || []).includes(subject));
    sheet.querySelector("h2").textContent = nameOf(subject);
    sheet.querySelector(".list").replaceChildren(...(picks.length ? picks.map(button) : [element("p", sheet.dataset.none)]));
    sheet.showModal();
  }

  function subjectOf(node) {
    const { subject, piece, place } = node.dataset;
    return subject || (piece ? `piece:${piece}` : `place:${place}`);
  }

  function redraw() {
    const open = offered();
    const live = new Set(open.flatMap((pick) => pick.subjects || []));
    const first = new Set(open.filter((pick) => pick.subjects).map((pick) => pick.subjects[0]));
    for (const node of document.querySelectorAll("[data-subject], [data-piece], [data-place]")) {
      node.classList.toggle("live", live.has(subjectOf(node)));
    }
    $("subjects").replaceChildren(...[...first].map((subject) => element("button", nameOf(subject), () => tap(subject))));
    $("always").replaceChildren(...open.filter((pick) => !pick.subjects && !chosen.some((old) => old.line === pick.line)).map(button));
    $("chosen").replaceChildren(...chosen.map((pick) => {
      const row = element("li", "");
      row.append(element("code", pick.line), element("button", $("chosen").dataset.remove, () => change(chosen.filter((old) => old !== pick))));
      return row;
    }));
    const budgets = menus().flatMap((menu) =>
      Object.entries(menu.budgets).map(([key, [label, points]]) => `${label} ${spent(chosen, menu, key)}/${points}`));
    $("budgets").textContent = budgets.join(" · ");
    $("tally").textContent = [`${$("tally").dataset.label}: ${chosen.length}`, ...budgets].join(" · ");
    $("tally").hidden = !chosen.length;
    $("text").value = lines().join("\n").trim() + "\n";
    relink();
  }

  function relink() {
    const text = $("text").value;
    $("save").href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    $("mail").href = `mailto:?subject=${encodeURIComponent($("mail").dataset.topic)}&body=${encodeURIComponent(text.replaceAll("\n", "\r\n"))}`;
  }

  document.addEventListener("click", (event) => {
    const node = event.target.closest("[data-subject], [data-piece], [data-place]");
    if (node) tap(subjectOf(node));
    else if (event.target === sheet) sheet.close();
  });
  $("copy").onclick = async () => {
    $("text").select();
    // A page opened from a mail may have no clipboard API.
    await (navigator.clipboard ? navigator.clipboard.writeText($("text").value) : Promise.reject()).catch(() => document.execCommand("copy"));
    $("copy").textContent = $("copy").dataset.done;
  };
  $("text").oninput = relink;
  if ($("plan")) $("plan").onchange = redraw;
  $("composer").hidden = false;
  $("choices").open = false;
  redraw();
})();
