// Tells a browser that is too old which one the game needs, before anything large is fetched.
// It is ES5 and a file apart, as such a browser may not parse the other scripts, or read the styles.
// The build puts yukonTooOld, the message by language, above.
(function () {
  "use strict";

  // Firefox 114. The address is no address, so nothing is fetched.
  function hasModuleWorkers() {
    var isAsked = false;
    try {
      new Worker("http://[", { get type() { isAsked = true; } });
    } catch (error) {}
    return isAsked;
  }

  function isRecent() {
    try {
      new RegExp("(?<=a)"); // Safari 16.4, which also brought the static blocks of Pyodide's classes.
      return CSS.supports("height", "calc(1dvh + 1cqh)") && hasModuleWorkers(); // Those units are Chromium 108.
    } catch (error) {
      return false;
    }
  }

  // As the game chooses: the link, the player's setting, a language's own address, and then the browser.
  function language() {
    var link = /[?#&]lang=(\w+)/.exec(location.href);
    var own = document.documentElement.lang;
    var saved;
    try {
      saved = JSON.parse(localStorage.getItem("yukon:view")).scene.root.lang;
    } catch (error) {}
    var wanted = [link && link[1], saved, own !== "en" && own].concat(navigator.languages || navigator.language, own);
    var codes = wanted.map(function (tag) { return String(tag).slice(0, 2).toLowerCase(); });
    return codes.filter(function (code) { return code in yukonTooOld; })[0];
  }

  if (isRecent()) return;
  var page = document.createElement("main");
  var status = document.getElementById("status");
  status.lang = language();
  status.textContent = yukonTooOld[status.lang];
  status.style.cssText = "font-size: 1.3em; font-weight: bold";
  page.style.cssText = "display: block; max-width: 34em; margin: 3em auto; padding: 0 1em; font: 1em/1.5 sans-serif";
  page.appendChild(status);
  page.appendChild(document.getElementById("about")); // The rules can be read in any browser.
  [].forEach.call(document.styleSheets, function (sheet) { sheet.disabled = true; });
  [].forEach.call(document.body.children, function (child) { child.style.display = "none"; });
  document.body.appendChild(page);
  document.body.setAttribute("data-state", "error");
})();
