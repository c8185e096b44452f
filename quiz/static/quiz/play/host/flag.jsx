/** Flagging a question from the bank, so that the host is never given it again. */

import { useSignal } from "@preact/signals";
import { Button } from "#rooms/components/controls.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { request } from "#rooms/net/api.js";
import { toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";

/** As in rooms/core/draws.py. */
const DRAWN = -100;

/** @typedef {{game: import("../game.js").Game, index: number}} Props */

/** @param {Props} props */
export function FlagButton({ game, index }) {
  return game.state.settings.quiz === DRAWN ? <Flag key={index} game={game} index={index} /> : null;
}

/** @param {Props} props */
function Flag({ game, index }) {
  const url = `/api/games/${game.room.code}/questions/${index}/flag/`;
  const flagged = useSignal(false);
  const failed = (/** @type {Error} */ error) => toast(error.message, "bad");

  useWhileShown((signal) => {
    request("GET", url, { signal }).then(
      (answer) => {
        flagged.value ||= answer.flagged;
      },
      // Pressing the button says what is wrong.
      () => {},
    );
  });

  /** @param {{flagged: boolean}} answer */
  function saved(answer) {
    flagged.value = answer.flagged;
    const never = gettext("You will never be given it again. It still counts unless you void it.");
    toast(answer.flagged ? never : gettext("That question can be drawn again."), "good");
  }

  const body = JSON.stringify({ flagged: !flagged.value });
  return (
    <Button
      label={flagged.value ? gettext("Undo the flag") : gettext("Flag as a bad question")}
      icon="flag"
      onClick={() => request("PUT", url, { body }).then(saved, failed)}
    />
  );
}
