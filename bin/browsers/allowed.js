/**
 * What pages may use although one of the oldest browsers lacks it, and why.
 *
 * `features` are MDN's paths, or their starts. `only` limits an entry to files with one of these
 * in their path, and `code` to the CSS that matches it.
 * @type {{why: string, features: string[], only?: string[], code?: RegExp}[]}
 */
export const ALLOWED = [
  {
    why: "rooms/pages/polyfills.js supplies it.",
    features: [
      "api.AbortSignal.timeout_static",
      "api.reportError",
      "api.structuredClone",
      "javascript.builtins.Array.at",
      "javascript.builtins.Array.findLast",
      "javascript.builtins.Array.findLastIndex",
      "javascript.builtins.Array.toSpliced",
      "javascript.builtins.String.at",
    ],
  },
  {
    why: "rooms/ui/modal.js stands in for it.",
    features: ["html.elements.dialog", "api.HTMLDialogElement", "css.selectors.backdrop"],
    only: ["rooms/ui/dialog.js", "rooms/ui/modal.js", "rooms/css/surfaces.css"],
  },
  { why: "rooms/ui/modal.js supplies it.", features: ["api.HTMLDialogElement.close"] },

  {
    why: "Behind a test. Without it, a laptop's two tabs may both make sound.",
    features: ["api.BroadcastChannel"],
    only: ["board/speaker.js"],
  },
  {
    why: "Behind a test. A video stands in.",
    features: ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
    only: ["rooms/ui/awake.js"],
  },
  {
    why: "The button is hidden without it.",
    features: [
      "api.Document.exitFullscreen",
      "api.Document.fullscreenElement",
      "api.Document.fullscreenEnabled",
      "api.Element.requestFullscreen",
    ],
    only: ["rooms/pages/header.js"],
  },
  {
    why: "The library tests for it.",
    features: [
      "api.Element.moveBefore",
      "api.Scheduler.yield",
      "javascript.builtins.Uint8Array.fromHex",
      "javascript.builtins.Uint8Array.toHex",
    ],
    only: ["node_modules/@noble/", "node_modules/preact/"],
  },
  {
    why: "It only names a method of the library’s own.",
    features: ["javascript.builtins.Symbol.dispose", "javascript.builtins.DisposableStack.dispose"],
    only: ["node_modules/@preact/signals-core/"],
  },

  {
    why: "A hint, which a browser may ignore.",
    features: [
      "api.CanvasRenderingContext2D.imageSmoothingQuality",
      "api.HTMLElement.focus.options_preventScroll_parameter",
      "api.fetch.options_parameter.priority",
      "html.elements.video.playsinline",
      "html.global_attributes.autocapitalize",
      "html.global_attributes.autocorrect",
      "html.global_attributes.autofocus",
    ],
  },
  {
    why: "A finishing touch.",
    features: [
      "css.properties.accent-color",
      "css.properties.cursor",
      "css.properties.field-sizing",
      "css.properties.overscroll-behavior",
      "css.properties.resize",
      "css.properties.text-align.match-parent",
      "css.properties.text-wrap",
    ],
  },
  {
    why: "A playful tilt or swell. Chrome before 104 shows the thing as it is.",
    features: ["css.properties.rotate", "css.properties.scale"],
    code: /^rotate:(-?1?\d(\.\d+)?deg|calc\(.*)$|^scale:[\d.]+$/,
  },
  {
    why: "Only for paper. The browser's own menu, margins and page breaks stand in.",
    features: ["api.Window.print", "css.at-rules.page", "css.properties.break-after.avoid"],
    only: ["quiz/print.", "css/print."],
  },
  {
    why: "The browser's own ring shows.",
    features: ["css.selectors.focus-visible"],
  },
  {
    why: "The body's `break-word` applies.",
    features: ["css.properties.overflow-wrap.anywhere"],
  },
  {
    why: "Only flex boxes lack `start`. Without it or `safe`, things begin at the start anyway.",
    features: [
      "css.properties.align-content.start",
      "css.properties.align-items.start",
      "css.properties.align-self.start",
      "css.properties.justify-content.safe",
      "css.properties.justify-content.start",
    ],
  },
  {
    why: "It saves layout work. These boxes get their size from outside in any case.",
    features: ["css.properties.contain"],
    only: ["tetris/css/", "rooms/css/lobby.css", "night/large.css"],
  },
  {
    why: "In Firefox before 126, a scene that is too tall scrolls instead of shrinking.",
    features: ["css.properties.zoom"],
    only: ["quiz/play/"],
  },
  {
    why: "A highlight or a nicer size, in a rule of its own.",
    features: ["css.selectors.has"],
    code: /night-add|:checked|\.standings|\.outcome \.bars/,
  },
  {
    why: "The same, on an author's pages.",
    features: ["css.selectors.has"],
    only: ["quiz/editor/", "quiz/import/"],
  },
];
