/** Around a game that is a round of a party: its teaching card, the pause, and the host's buttons. */

import { announce } from "../ui/announce.js";
import { timer } from "../ui/countdown.js";
import { closeDialogs } from "../ui/dialog.js";
import { button, fill, find, h, screens } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { play } from "../ui/sound.js";
import { hostButtons, pausedNotice } from "./controls.js";
import { pastime } from "./pastime.js";

/** @import { Room } from "../net/room.js" */
/** @import { RoundInfo, TeachingCard } from "../protocol.js" */

const CARD_MS = 10_000;
/** Long enough to see how you went out. */
const OUT_MS = 4000;

/** @param {Room} room */
export function follow(room) {
  const cover = h("div", { class: "party-cover", hidden: true });
  const bench = h("aside", { class: "party-bench", hidden: true });
  const enter = screens(cover);
  const clock = timer(room.clock, { ticks: false });
  const buttons = hostButtons(room, () => round && skipWarning(round));
  /** @type {RoundInfo | undefined} */
  let round;
  let benching = 0;
  find("#stage").after(cover, bench);

  /** @param {RoundInfo | undefined} news */
  function update(news) {
    // The host was away when everyone else went back. On a fresh page, they have come to look.
    if (room.isHost && round && news?.phase === "done") room.send("MOVE_ON");
    // What a host was warned of no longer holds once the round is over.
    const ended = round?.phase === "play" && news?.phase !== "play";
    if (ended && room.isHost) closeDialogs({ all: true });
    round = news;
    if (!round) return;
    const { card, phase, paused, ends } = round;
    const skipped = room.info.status === "expired";
    cover.hidden = !(skipped || phase === "card" || (phase === "play" && paused));
    document.documentElement.dataset.party = cover.hidden ? phase : "covered";
    if (skipped) enter("skipped", () => skippedNotice(room));
    else if (cover.hidden) enter("none", () => null);
    else if (paused) enter("paused", () => [pausedNotice(room), room.view === "play" && pastime()]);
    else enter("card", () => teach(card, clock.element, room));
    if (ends === null || phase !== "card") clock.hold(CARD_MS, CARD_MS);
    else clock.run(ends, CARD_MS);
    if (phase !== "play") sideline(false);
    buttons.update({ paused, shown: phase !== "done" });
  }

  /** @param {boolean} out */
  function sideline(out) {
    clearTimeout(benching);
    bench.hidden = true;
    if (!out) return;
    benching = setTimeout(() => {
      const watch = button(gettext("Just watch"), () => sideline(false), { kind: "small" });
      fill(bench, pastime(watch));
      bench.hidden = false;
    }, OUT_MS);
  }

  room.on("WELCOME", ({ partyRound }) => {
    sideline(false);
    update(partyRound);
  });
  room.on("PARTY_ROUND", update);
  room.on("SIDELINED", ({ out }) => sideline(out));
}

/** @param {RoundInfo} round */
function skipWarning({ card, phase }) {
  // A host who plays may still be making up their mind when the next question opens.
  const stays = phase === "play";
  // Also on its card, where a host may only mean to cut the card short.
  if (card.final && (phase === "card" || phase === "play")) {
    return {
      title: gettext("Skip the final?"),
      text: gettext("Nobody gets points for it, and the party ends with its awards."),
      action: gettext("On to the awards"),
      stays,
    };
  }
  if (phase !== "play") return undefined;
  return {
    title: gettext("Skip this round?"),
    text: gettext("Nobody gets points for it, and its time goes to the other rounds."),
    action: gettext("Skip it"),
    stays,
  };
}

/** @type {(card: TeachingCard, clock: HTMLElement, room: Room) => HTMLElement} */
function teach({ number, title, steps, final }, clock, room) {
  const label = final
    ? gettext("The final: double points!")
    : gettext("Round %(number)s", { number });
  announce([label, ...steps].join(". "));
  if (room.view !== "play") play(final ? "fanfare" : "open");
  return h(
    "section",
    { class: "party-card", "data-option": final ? 2 : (number * 2 + 1) % 6 },
    h("div", { class: "party-rays" }),
    h("p", { class: "party-label display" }, label),
    h("h1", { class: "tinted" }, h("img", { src: page.partyRound?.art, alt: "" }), title),
    h(
      "ol",
      { class: "plain" },
      steps.map((step, index) =>
        h(
          "li",
          { class: "card", "data-option": index * 2 + 1, vars: { "--turn": index } },
          h("b", { class: "display tinted", "aria-hidden": true }, index + 1),
          step,
        ),
      ),
    ),
    clock,
  );
}

/** @param {Room} room */
function skippedNotice(room) {
  const back = () => room.send("MOVE_ON");
  return h(
    "section",
    { class: "card empty narrow" },
    h("h1", null, gettext("This round was skipped")),
    room.isHost && button(gettext("Back to the party"), back, { kind: "primary", icon: "next" }),
  );
}
