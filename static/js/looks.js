// Gives the rules pages the player's theme and deck, from the picture of the table that view.js keeps.
"use strict";

try {
  for (const [name, value] of Object.entries(JSON.parse(localStorage.getItem("yukon:view")).scene.root)) {
    if (name.startsWith("data-") && value !== null) document.documentElement.setAttribute(name, value);
  }
} catch {
  // No game has been opened here, or storage is blocked: the classic look stands.
}
