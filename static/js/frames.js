// What the browser must be told, so that the frame that shows a move comes soon.
"use strict";

window.yukonFrames = (() => {
  const REST_MS = 150;
  const LONGEST_FRAME_MS = 250;
  const TAP_MS = 300;
  const table = document.getElementById("table");
  const pictures = [];
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const [turns, waiting] = [new MessageChannel(), []];
  let frame, timer, takeOff;

  // A message rather than a timer, which a hidden tab would delay by a second.
  const nextTurn = () => new Promise((resolve) => (waiting.push(resolve), turns.port2.postMessage(0)));
  turns.port1.onmessage = () => waiting.shift()();

  // Asked for before Python has the event, the frame is due by the time that the move is made.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => requestAnimationFrame(() => {}), true);

  // The table needs no mouse events made up from a tap, and each of them costs a search for what it hit.
  table.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  return {
    // Calls back at the start of the frame after the one that sends cards on their way.
    afterTakeOff(callback) {
      if (document.hidden || calm.matches || document.documentElement.dataset.speed === "none") return callback();
      takeOff ??= new Promise((resolve) => {
        // What the first one queued runs between the two, or a slow device would hold the page for both.
        requestAnimationFrame(() => nextTurn().then(nextTurn).then(() => requestAnimationFrame(resolve)));
        setTimeout(resolve, LONGEST_FRAME_MS); // A tab that is hidden meanwhile draws no more.
      }).then(() => (takeOff = undefined));
      takeOff.then(callback);
    },

    // Resolves when the page has had its turn, and any move has been drawn.
    async pause() {
      await null; // The event in hand may yet start a flight.
      await takeOff;
      await nextTurn();
    },

    // Calls back ms after the next frame is drawn, however slow that is. A later call takes this one's place.
    afterFrame(callback, ms) {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      const onceDrawn = () => (timer = setTimeout(() => (timer = setTimeout(callback, ms))));
      if (document.hidden) onceDrawn();
      else frame = requestAnimationFrame(onceDrawn);
    },

    // With few cores a search holds up the frame, so the worker rests through a tap. Its first word says that it listens.
    putBefore(worker) {
      const listen = () => table.addEventListener("pointerdown", () => worker.postMessage(TAP_MS));
      worker.addEventListener("message", listen, { once: true });
    },

    // A court's picture costs a third of a move to read and lay out, so that is done before its card is turned.
    async prepareCourts() {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
      for (const src of yukonSite.courts) {
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
        const picture = Object.assign(new Image(), { src, onload: () => canvas.drawImage(picture, 0, 0, 1, 1) });
        pictures.push(picture); // The browser keeps a picture only while something holds it.
      }
      document.documentElement.toggleAttribute("data-at-ease", true);
    },
  };
})();
