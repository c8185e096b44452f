import { announce } from "#rooms/ui/announce.js";
import { timer } from "#rooms/ui/countdown.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";

/**
 * The open question's countdown. `update` also tells of a pause, more time and the end of time.
 * @param {import("./game.js").Game} game
 * @param {{loud: boolean}} options Whether it is heard: a room of ticking phones is a din.
 */
export function questionTimer(game, { loud }) {
  const { element, run, hold } = timer(game.room.clock, { ticks: loud });
  let was = { paused: false, up: game.timeIsUp, total: game.time()?.total };

  function update() {
    const time = game.time();
    const now = { paused: game.isPaused, up: game.timeIsUp, total: time?.total };
    element.hidden = !time;
    if (time && now.paused) hold(time.left, time.total);
    else if (time) run(time.deadline, time.total);

    if (now.paused !== was.paused) {
      announce(now.paused ? gettext("Paused") : gettext("The clock is running again"));
    }
    if (time && now.total !== was.total && !now.up) {
      const left = Math.round(time.left / 1000);
      announce(ngettext("%(count)s second left", "%(count)s seconds left", left));
    }
    if (now.up && !was.up) {
      announce(gettext("Time is up"));
      if (loud) play("timeup");
    }
    was = now;
  }

  return { element, update };
}
