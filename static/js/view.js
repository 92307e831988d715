// Puts on the page what Python describes. The same code shows a saved description before Python
// has loaded, so nothing jumps when it takes over.
//
// A scene maps element ids to properties: "--name" is a CSS variable, "text" is the text, and
// anything else is an attribute. null removes a property, or a whole element.
"use strict";

window.yukonView = (() => {
  const SNAPSHOT_KEY = "yukon:view";
  const SNAPSHOT_VERSION = 1;
  const ATTRIBUTE = /^(data-.+|aria-.+|lang|role|tabindex)$/;
  const table = document.getElementById("table");
  const gauge = document.getElementById("gauge");
  const LOOKS = new Set(["data-face", "data-covered", "data-home", "data-empty", "text"]);
  const LONG_STACK = 8;
  const shown = {};
  const postponed = [];

  function create(id) {
    const element = document.createElement("div");
    element.id = id;
    element.className = id.startsWith("card") ? "card" : "slot";
    if (id.startsWith("card")) element.append(document.getElementById("face").content.cloneNode(true));
    return table.appendChild(element);
  }

  function set(element, name, value) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "text") setText(element.id.startsWith("card") ? element.querySelector("b") : element, value);
    else if (value === null) element.removeAttribute(name);
    else if (ATTRIBUTE.test(name)) element.setAttribute(name, value);
    if (name === "lang") translate(value);
  }

  function setText(element, text) {
    // A browser's translator puts elements of its own in the text's place.
    if (text && element.childNodes.length === 1 && element.firstChild instanceof Text) element.firstChild.data = text;
    else element.textContent = text;
  }

  function catchUp() {
    for (const change of postponed.splice(0)) set(...change);
  }

  function translate(language) {
    const words = yukonSite.words[language];
    for (const element of document.querySelectorAll("[data-text]")) element.textContent = words[element.dataset.text];
    for (const element of document.querySelectorAll("[data-title]")) element.title = words[element.dataset.title];
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", words[element.dataset.label]);
    }
  }

  const flies = (properties) => properties?.["data-pile"] !== undefined;

  // The first frame of a flight only sends its cards off. What they bare or turn over still lies under them,
  // so the rest of the table waits a frame. Programs read data-card, which never waits; styles read data-face.
  function apply(scene, isPicture, isFlight) {
    for (const [id, properties] of Object.entries(scene)) {
      const element = document.getElementById(id) ?? (isPicture && properties && create(id));
      if (!element) continue;
      if (!properties) {
        element.remove();
        delete shown[id];
        continue;
      }
      const mayWait = isFlight && table.contains(element);
      const face = "data-card" in properties && { "data-face": properties["data-card"] };
      for (const [name, value] of Object.entries({ ...properties, ...face })) {
        if (mayWait && (LOOKS.has(name) || (!flies(properties) && name.startsWith("--")))) postponed.push([element, name, value]);
        else set(element, name, value);
      }
      if (isPicture) Object.assign((shown[id] ??= {}), properties);
    }
  }

  // A new strip restyles and redraws a card's whole face, so a long stack takes off with the strips it had.
  function holdStrips(scene) {
    const flying = Object.keys(scene).filter((id) => flies(scene[id]) && id in shown);
    if (flying.length < LONG_STACK) return;
    const cards = flying.map((id) => document.getElementById(id));
    const strips = cards.map((card) => getComputedStyle(card).getPropertyValue("--strip"));
    cards.forEach((card, index) => {
      set(card, "--strip", strips[index]);
      postponed.push([card, "--strip", null]);
    });
  }

  // In pixels. Without @property a variable is read as its formula, which the gauge then works out.
  function lengths(element, ...names) {
    const style = getComputedStyle(element);
    return names.map((name) => {
      const value = style.getPropertyValue(name);
      if (!value.includes("(")) return parseFloat(value);
      gauge.style.left = value;
      return parseFloat(getComputedStyle(gauge).left);
    });
  }

  // The ink of a card's rank and suit, as [x, y, width, height] at the card's place of rest. See cards.css.
  function indexBoxes(card) {
    const [[left, top], index] = [lengths(card, "--x", "--y"), card.querySelector("b")];
    const { fontSize, scale } = getComputedStyle(index);
    const [em, narrow] = [parseFloat(fontSize), parseFloat(scale) || 1];
    const [x, y] = [left + index.offsetLeft + 1, top + index.offsetTop + 1 + em * 0.1];
    const rank = em * (index.textContent.length > 1 ? 0.95 : 0.75);
    return [[x, y, rank, em * 0.8], [x + index.offsetWidth * narrow - em * 0.76, y, em * 0.76, em * 0.8]];
  }

  // A scene can rewrite any element, so a damaged one must never be applied.
  function checksum(text) {
    let sum = 0;
    for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
    return sum;
  }

  function readSnapshot() {
    try {
      const snapshot = JSON.parse(localStorage.getItem(SNAPSHOT_KEY));
      return snapshot.version === SNAPSHOT_VERSION && snapshot.sum === checksum(JSON.stringify(snapshot.scene)) ? snapshot : null;
    } catch {
      return null; // Absent, blocked or damaged: it is only a picture.
    }
  }

  function systemTheme() {
    if (matchMedia("(prefers-contrast: more)").matches) return "contrast";
    return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "classic";
  }

  // The saved table, the first deal, or card backs for a link that only Python can read.
  function paintFirst() {
    const snapshot = readSnapshot();
    const link = new URLSearchParams(location.hash.slice(1));
    const language = [link.get("lang"), snapshot?.scene.root.lang, ...navigator.languages]
      .map((tag) => tag?.slice(0, 2).toLowerCase())
      .find((tag) => Object.hasOwn(yukonSite.words, tag)) ?? yukonSite.fallbackLanguage;
    const variant = (link.get("position") ?? link.get("variant") ?? "").match(/\w*/)[0].toLowerCase();
    for (const name of ["lang", "screen"]) link.delete(name);
    const backs = yukonSite.backs[variant] ?? Object.values(yukonSite.backs)[0];
    const isOtherGame = link.toString() && snapshot?.link !== location.hash;
    const scene = isOtherGame ? backs : snapshot?.scene ?? yukonSite.firstDeal[language];
    const root = snapshot?.scene.root ?? { "data-theme": systemTheme(), "data-clock": "" };
    apply({ ...scene, root: { ...root, lang: language } }, true);
  }

  return {
    paintFirst,
    systemTheme,
    lengths(id, ...names) {
      catchUp();
      return lengths(document.getElementById(id), ...names);
    },
    indices() {
      catchUp();
      return JSON.stringify([...table.querySelectorAll("[data-face]:not([aria-hidden])")].flatMap(indexBoxes));
    },
    shown: () => JSON.stringify(shown),
    paint(json) {
      const [picture, marks, regions] = JSON.parse(json);
      const isFlight = !marks.table?.["data-dealing"] && Object.keys(picture).some((id) => id in shown && flies(picture[id]));
      const hadFocus = table.contains(document.activeElement);
      catchUp();
      if (isFlight) holdStrips(picture);
      apply(picture, true, isFlight);
      apply(marks, false);
      if (isFlight) yukonFrames.afterTakeOff(catchUp);
      if (hadFocus) table.querySelector("[tabindex]").focus();
      for (const [id, trees] of Object.entries(regions)) yukonNodes.fill(id, trees);
    },
    saveSnapshot() {
      try {
        const sum = checksum(JSON.stringify(shown));
        localStorage.setItem(SNAPSHOT_KEY, JSON.stringify({ version: SNAPSHOT_VERSION, link: location.hash, sum, scene: shown }));
      } catch {
        // Python reports a full or blocked store when it saves the game itself.
      }
    },
  };
})();
