// Drives rooms/parts/starting.html. It has to run where nothing else does, hence the old syntax.
(function () {
  var PATIENCE_MS = 20000;

  /** What came with iOS 15, Chrome 92 and Firefox 97, in that order, and the others had by then. */
  function isRecent() {
    if (!window.CSS || !CSS.supports("aspect-ratio", "1")) return false;
    if (CSS.supports("selector(:has(*))")) return true;
    var clock = new Intl.DateTimeFormat("en", { dayPeriod: "short" });
    return (
      "dayPeriod" in clock.resolvedOptions() && "canvas" in ImageBitmapRenderingContext.prototype
    );
  }

  /** @param {string} id */
  function reveal(id) {
    var part = document.getElementById(id);
    if (part) part.removeAttribute("hidden");
  }

  /** Once a page has started, it has taken these parts away. */
  function giveUp() {
    var waiting = document.getElementById("starting");
    if (waiting) waiting.setAttribute("hidden", "");
    reveal("not-started");
  }

  var main = document.getElementById("main");
  var tooOld = document.getElementById("too-old");
  if (main && tooOld && !isRecent()) {
    // With no place to start in, the page's own script cannot cover the message.
    while (main.firstChild) main.removeChild(main.firstChild);
    main.appendChild(tooOld);
    reveal("too-old");
  } else {
    reveal("starting");
    addEventListener("error", giveUp, true);
    setTimeout(giveUp, PATIENCE_MS);
  }
})();
