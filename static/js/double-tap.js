// The second half of a double click or tap is dropped, since it would act on whatever the first made appear.
// It passes on the table, which has its own use for it, in a field, and on a button marked data-repeats.
"use strict";

(() => {
  const TAP_MS = 350;
  const TAP_SLOP = 16;
  const CONTROLS = "#table, button, a, label, summary, input, textarea";
  let control, lastTouch, isDropped;

  function press(event, isSecond) {
    const pressed = event.target.closest?.(CONTROLS) ?? null;
    isDropped = isSecond && (pressed !== control || Boolean(pressed?.matches("button:not([data-repeats])")));
    if (!isDropped) control = pressed;
  }

  const listen = (type, listener) => addEventListener(type, (event) => event.isTrusted && listener(event), true);

  // A mouse's clicks are counted by the system, at the player's own speed. No browser reliably counts a finger's.
  listen("mousedown", (event) => lastTouch || press(event, event.detail > 1));
  listen("pointerdown", (event) => {
    const last = lastTouch;
    lastTouch = event.pointerType === "mouse" ? undefined : event;
    const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= TAP_SLOP;
    if (lastTouch) press(event, Boolean(isNear) && event.timeStamp - last.timeStamp <= TAP_MS);
  });

  for (const type of ["pointerup", "click"]) {
    listen(type, (event) => {
      if (!isDropped || (type === "click" && !event.detail)) return; // A click with no count is a key's.
      event.stopImmediatePropagation();
      event.preventDefault();
      if (type === "pointerup") dispatchEvent(new Event("pointercancel"));
    });
  }
})();
