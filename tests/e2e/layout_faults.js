// What is wrong with the layout of the page as it stands, as a list of sentences.
() => {
  const LEAST_CONTROL = innerWidth < 360 ? 36 : 43.9; // Seven days of 44 px need 360.
  const LEAST_TYPE = innerWidth < 360 ? 12 : 13.95;
  const CONTROLS = "button, a.button, summary, textarea, input:not([type=checkbox]), .switch";
  const PANELS = "#info, #heading, #counters, #notice, #messages[data-shown], #controls, #finish, #dialog";
  const faults = new Set();
  const front = document.querySelector("dialog[open]") ?? document.body;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || element.textContent.trim().slice(0, 30) || element.ariaLabel;
  const isSeen = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) && !element.closest(".unseen, .chip");
  const seen = (selector, root = front) => [...root.querySelectorAll(selector)].filter(isSeen);
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fitsDown = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const scrolls = (element) => getComputedStyle(element).overflowY === "auto";

  // What scrolls passes under what is stuck, and out of its frame, so only parts that move together can collide.
  const layerOf = (element) => ancestry(element).find((each) => getComputedStyle(each).position === "sticky" || scrolls(each));

  function checkPairs(parts, fault) {
    parts.forEach((a, index) => {
      for (const b of parts.slice(index + 1)) {
        if (a.layer === b.layer && a.element !== b.element && meet(a.box, b.box)) faults.add(`${fault}: ${name(a.element)} and ${name(b.element)}`);
      }
    });
  }

  function isCut(rect, element) {
    let canScroll = false;
    for (const holder of ancestry(element)) {
      if (holder === document.body) break;
      if (getComputedStyle(holder).display === "contents") continue;
      if (getComputedStyle(holder).overflowX === "visible" && !holder.matches(`${PANELS}, ${CONTROLS}, li, label, .figures > *`)) continue;
      // A message is there to be read at a glance.
      canScroll ||= scrolls(holder) && holder.id !== "messages";
      if (!fitsAcross(rect, box(holder)) || !(canScroll || fitsDown(rect, box(holder)))) return true;
    }
    canScroll ||= document.documentElement.scrollHeight > innerHeight;
    return !fitsAcross(rect, screen) || !(canScroll || fitsDown(rect, screen));
  }

  function checkText() {
    const lines = [], range = document.createRange();
    for (const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
      const text = texts.currentNode, element = text.parentElement;
      const size = parseFloat(getComputedStyle(element).fontSize);
      if (!text.data.trim() || !size || element.closest(".card, svg, textarea") || !isSeen(element)) continue;
      if (size < LEAST_TYPE) faults.add(`small text: ${name(element)}`);
      range.selectNodeContents(text);
      const rects = [...range.getClientRects()];
      for (const { x, y, width, height } of rects) {
        const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
        if (width && isCut(ink, element)) faults.add(`cut off: ${name(element)}`);
        lines.push({ element, box: ink, layer: layerOf(element) });
      }
      for (const word of rects.length > 1 ? text.data.matchAll(/\p{L}+/gu) : []) {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const [first, ...rest] = range.getClientRects();
        if (rest.some((part) => part.top > first.top + first.height / 2)) faults.add(`broken word: ${word[0]}`);
      }
    }
    for (const chip of front.querySelectorAll(".chip[data-rank]")) {
      if (chip.checkVisibility() && parseFloat(getComputedStyle(chip).fontSize) < LEAST_TYPE) faults.add(`small text: ${name(chip)}`);
    }
    checkPairs(lines, "text on text");
  }

  function checkControls() {
    const controls = seen(CONTROLS).map((element) => ({ element, box: box(element), layer: layerOf(element) }));
    // Neighbouring choices meet in their borders, so that no tap falls between them.
    checkPairs(controls.filter(({ element }) => element.type !== "radio"), "controls overlap");
    for (const { element, box: own } of controls) {
      if (Math.min(own.width, own.height) < LEAST_CONTROL) faults.add(`too small: ${name(element)}`);
      const row = element.parentElement, others = controls.filter((each) => each.element.parentElement === row && each.element !== element);
      const isAlone = others.length > 1 && !others.some((each) => each.box.top < own.bottom - 1 && own.top < each.box.bottom - 1);
      if (isAlone && getComputedStyle(row).flexWrap === "wrap" && own.width < box(row).width * 0.75) faults.add(`alone on a line: ${name(element)}`);
    }
    const scrolled = new Map(seen("#notice, .body", document).concat(document.documentElement).map((each) => [each, each.scrollTop]));
    const isReached = (element) => {
      const { x, y, width, height } = box(element);
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && fitsAcross(box(element), screen) && fitsDown(box(element), screen);
    };
    for (const { element } of controls) {
      if (!isReached(element) && ancestry(element).concat(document.documentElement).some((each) => scrolled.has(each))) element.scrollIntoView({ block: "center" });
      if (!isReached(element)) faults.add(`covered: ${name(element)}`);
    }
    for (const [element, top] of scrolled) element.scrollTop = top;
  }

  // A win's panel speaks of no card, and nor does any screen but the list of moves.
  function checkCards() {
    if (front !== document.body && document.body.dataset.screen !== "moves") return;
    const table = document.getElementById("table"), panels = seen(PANELS, document).filter((panel) => panel.dataset.kind !== "won");
    for (const element of table ? seen("[data-pile], [data-slot]", table) : []) {
      const own = box(element), { slot, card } = element.dataset;
      const number = slot && !slot.startsWith("F") ? parseFloat(getComputedStyle(element, "::after").height) : 0;
      const whole = new DOMRect(own.x, own.y - number, own.width, own.height + number);
      if (!fitsAcross(whole, box(table)) || !fitsDown(whole, box(table))) faults.add(`off the table: ${card ?? element.id}`);
      for (const panel of panels) if (meet(whole, box(panel))) faults.add(`over a card: ${panel.id}`);
    }
  }

  checkText();
  checkCards();
  checkControls();
  return [...faults];
}
