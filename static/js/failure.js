// The message for a failure that repeats. It needs nothing from Python, which may be what has failed.
"use strict";

window.yukonFailure = (() => {
  const byId = (id) => document.getElementById(`failure${id}`);
  const [dialog, details] = [byId(""), byId("-details")];

  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // These keys are not for the table.
  byId("-reload").addEventListener("click", () => location.reload());
  byId("-close").addEventListener("click", () => dialog.close());
  // The text comes into view selected, so it can be copied by hand where the browser refuses.
  byId("-copy").addEventListener("click", () => {
    details.hidden = false;
    details.select();
    document.execCommand("copy");
  });

  return {
    show(isSaved, traceback) {
      [byId("-saved").hidden, byId("-unsaved").hidden] = [!isSaved, isSaved];
      details.value = `${traceback}\n${location.href}\n${navigator.userAgent}`;
      if (!dialog.open) dialog.showModal();
    },
  };
})();
