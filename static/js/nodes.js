// Makes a region of the page match the tree that Python describes, and tells Python which control was used.
// A tree is text, or [tag, attributes, ...children]. Elements are kept where they can be, and with them
// the focus, the scroll and whatever has been typed.
"use strict";

window.yukonNodes = (() => {
  const SVG = "http://www.w3.org/2000/svg";
  const dialog = document.getElementById("dialog");
  const CONTROLS = "button:enabled, input:checked, [type=range], a";

  function match(parent, trees) {
    trees.forEach((tree, index) => {
      let node = parent.childNodes[index];
      const [tag, attributes, ...children] = typeof tree === "string" ? ["#text", {}] : tree;
      if (node?.nodeName.toLowerCase() !== tag || (node.id ?? "") !== (attributes.id ?? "")) {
        const space = tag === "svg" ? SVG : parent.namespaceURI;
        const made = tag === "#text" ? new Text() : document.createElementNS(space, tag);
        // A kept element that has only moved on is left for its own tree.
        const isWanted = node?.id && trees.slice(index).some((later) => later[1]?.id === node.id);
        if (node && !isWanted) node.replaceWith(made);
        else parent.insertBefore(made, node ?? null);
        node = made;
      }
      if (tag === "#text") return void (node.data !== tree && (node.data = tree));
      setAttributes(node, attributes);
      match(node, children);
    });
    while (parent.childNodes.length > trees.length) parent.lastChild.remove();
  }

  function setAttributes(element, attributes) {
    for (const name of element.getAttributeNames()) {
      if (!(name in attributes) && name !== "open") element.removeAttribute(name); // The player unfolds details.
    }
    for (const [name, value] of Object.entries(attributes)) {
      if (name === "data-scroll-to" && element.getAttribute(name) !== value) queueMicrotask(() => reveal(element));
      if (name === "style") element.style.cssText = value; // The policy forbids the attribute.
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    if (element.localName !== "input") return;
    element.checked = "checked" in attributes;
    if ("value" in attributes && element.value !== attributes.value) element.value = attributes.value;
  }

  // Unlike scrollIntoView, it moves only the nearest positioned box around the element.
  function reveal({ offsetParent: box, offsetTop: top, offsetHeight: height }) {
    if (box && (top < box.scrollTop || top + height > box.scrollTop + box.clientHeight)) {
      box.scrollTop = top - Math.max(box.clientHeight - height, 0) / 2;
    }
  }

  function fill(id, trees) {
    const region = document.getElementById(id);
    const hadFocus = region.contains(document.activeElement);
    const before = region.lastChild;
    if (region === dialog && !trees.length) dialog.close(); // First, so that the focus goes back.
    match(region, trees);
    const opens = region === dialog && trees.length && (!dialog.open || region.lastChild !== before);
    if (opens && !dialog.open) dialog.showModal();
    const body = region === dialog ? region.lastChild : region;
    if (region === dialog && body && !body.querySelector(CONTROLS)) body.tabIndex = 0; // So that keys can scroll it.
    if (opens || (hadFocus && document.activeElement === document.body)) {
      const first = body?.querySelector("[autofocus]") ?? body?.querySelector(CONTROLS);
      (first ?? (dialog.open ? body : document.querySelector("#table > [tabindex]"))).focus({ preventScroll: true });
    }
  }

  function listen(onUse, onClose, onFile) {
    function use(event, selector, read) {
      const control = event.target.closest(`:is(${selector})[data-on]:not([aria-disabled="true"])`);
      if (!control) return;
      if (event.type === "submit") event.preventDefault();
      onUse(event.currentTarget.id, Number(control.dataset.on), read(control));
    }
    for (const region of document.querySelectorAll("[data-region]")) {
      region.addEventListener("click", (event) => use(event, "button", () => ""));
      region.addEventListener("input", (event) => use(event, "[type=range]", ({ value }) => value));
      region.addEventListener("change", (event) => use(event, "input", ({ value }) => value));
      region.addEventListener("submit", (event) => use(event, "form", ({ elements }) => elements[0].value));
    }
    dialog.addEventListener("change", ({ target }) => {
      if (!target.files?.length) return;
      onFile(target.files[0]);
      target.value = "";
    });
    // A browser that ignores closedby closes it on a phone's Back. The event comes late, when it may be open again.
    dialog.addEventListener("close", () => !dialog.open && dialog.firstChild && onClose());
    let wasPressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (wasPressedOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => wasPressedOutside && target === dialog && onClose());
  }

  // The older call needs neither HTTPS nor a permission, and tells at once whether it worked.
  function copy(text) {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
    (dialog.open ? dialog : document.body).prepend(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied;
  }

  return { fill, listen, copy };
})();
