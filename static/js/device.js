// What this browser can do to keep the game and pass its files on, and the offer to install it.
"use strict";

window.yukonDevice = (() => {
  // On an iPhone the installed app does not match the media query.
  const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
  // Every browser on an iPhone is Safari inside, and none of them calls itself Chrome.
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);
  const isInOtherSite = Array.from(location.ancestorOrigins ?? []).some((origin) => origin !== location.origin);
  let offer, onChange;

  // Where cookies are blocked, Firefox throws at a channel. PyScript opens one as it loads, and so do we.
  try {
    new BroadcastChannel("").close();
  } catch {
    window.BroadcastChannel = class extends EventTarget {
      postMessage() {}
    };
  }

  function setOffer(event) {
    event?.preventDefault();
    offer = event;
    onChange?.();
  }

  // Asks that saved games never be evicted. Not in a tab of another browser, where it may raise a prompt.
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  if (isInstalled || isSafari) persist();
  addEventListener("beforeinstallprompt", setOffer);
  addEventListener("appinstalled", () => (setOffer(), persist()));

  // A tablet may have a keyboard and no mouse. The keys on its screen are pressed only in a field.
  let hasTyped = false;
  addEventListener("keydown", ({ target }) => (hasTyped ||= !target.closest?.("[type=text], textarea")), true);

  const abilities = {
    vibrate: () => typeof navigator.vibrate === "function",
    type: () => hasTyped || matchMedia("(any-pointer: fine)").matches,
    install: () => Boolean(offer),
    share: () => typeof navigator.share === "function",
    share_files: () => navigator.canShare?.({ files: [new File([], "yukon.txt", { type: "text/plain" })] }),
    keep: () => isInstalled || !isSafari,
    outlast_visit: () => !(isSafari && isInOtherSite),
  };

  return {
    can: (ability) => abilities[ability](),
    listen: (listener) => (onChange = listener),
    install() {
      offer?.prompt();
      setOffer(); // An offer serves once.
    },
  };
})();
