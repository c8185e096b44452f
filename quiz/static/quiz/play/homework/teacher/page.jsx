/** The teacher's page for homework, and the projector's, which shows no pupil's name or mark. */

import { useState } from "preact/hooks";
import { Button, Icon, Link } from "#rooms/components/controls.jsx";
import { embed, Plain } from "#rooms/components/embed.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { fill } from "#rooms/ui/dom.js";
import { formatList, formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { invitation } from "#rooms/ui/invitation.js";
import { page } from "#rooms/ui/page.js";
import { prepareMarkup } from "../../../markup/text.js";
import { openCorrections } from "../../host/corrections.jsx";
import { linkToCopy } from "../link.js";
import { dayAndTime, follow, wallNow } from "../state.js";
import { Pupils } from "./pupils.jsx";
import { changeTimes, closeNow } from "./times.js";

/** @import { Homework } from "../../../protocol.js" */
/** @import { Room } from "../state.js" */
/** @typedef {{room: Room, state: Homework}} Props */

/** @type {(stage: HTMLElement, room: Room, state: Homework) => void} */
export function start(stage, room, state) {
  fill(stage, embed(<Page room={room} first={state} />));
}

/** @param {{room: Room, first: Homework}} props */
function Page({ room, first }) {
  const [state, setState] = useState(first);
  useWhileShown(() => follow(room, first, () => setState({ ...first })));
  const { started = 0, handed_in = 0 } = state.headcount ?? {};
  return (
    <section class="lobby homework-desk stack">
      <div class="row">
        <h1 dir="auto">{state.title}</h1>
        <p class="badge when">
          <Icon name={state.closed ? "lock" : "clock"} />
          {standing(room, state)}
        </p>
        {room.isHost && <Actions room={room} state={state} />}
      </div>
      <div class="halves">
        {!state.closed && (
          <div class="card stack">
            <Plain make={invitation} />
            {room.isHost && <Plain make={pupilsLink} />}
          </div>
        )}
        <div class="stack">
          {room.isHost ? (
            <>
              {!state.closed && <FromHome />}
              <Notes state={state} />
              <Pupils room={room} state={state} />
            </>
          ) : (
            state.headcount && (
              <dl class="figures">
                <Figure label={gettext("Started")} count={started} tint={2} />
                <Figure label={gettext("Handed in")} count={handed_in} tint={3} />
              </dl>
            )
          )}
        </div>
      </div>
    </section>
  );
}

/** @type {(room: Room, state: Homework) => string} */
function standing(room, state) {
  const { opens, deadline, closed } = state;
  const now = wallNow(room, state);
  if (closed) return gettext("Closed");
  if (opens && opens > now) return gettext("Opens %(time)s", { time: dayAndTime(opens) });
  if (deadline === null) return gettext("Open, with no deadline");
  const time = dayAndTime(deadline);
  if (deadline > now) return gettext("Due %(time)s", { time });
  return gettext("Was due %(time)s. Waiting for the last answers", { time });
}

/** @param {{label: string, count: number, tint: number}} props */
function Figure({ label, count, tint }) {
  return (
    <div class="tinted" data-option={tint}>
      <dt>{label}</dt>
      <dd class="display numeric">{formatNumber(count)}</dd>
    </div>
  );
}

/** @param {Props} props */
function Actions({ room, state }) {
  async function correct() {
    prepareMarkup();
    await import("../../../types/occasional/all.js");
    // The dialogs of a live quiz. No question is ever open here, so there is none to follow.
    openCorrections(/** @type {any} */ ({ room, state, on() {} }));
  }
  return (
    <div class="row push">
      <Link label={gettext("Report")} icon="chart" href={`/games/${room.code}/report/`} />
      <Button label={gettext("Corrections")} icon="edit" onClick={correct} />
      <Button
        label={state.closed ? gettext("Open again") : gettext("Change times")}
        icon="clock"
        onClick={() => changeTimes(room, state)}
      />
      {!state.closed && (
        <Button label={gettext("Close now")} kind="primary" onClick={() => closeNow(room)} />
      )}
    </div>
  );
}

function pupilsLink() {
  const { publicOrigin, origins, code, key } = page;
  const link = `${publicOrigin ?? origins[0]}/play/${code}/?k=${key}`;
  return linkToCopy(gettext("Link for pupils"), link);
}

/** The server cannot try its own address from outside, so it promises nothing. */
function FromHome() {
  return page.publicOrigin ? (
    <p class="notice small">
      <b>{gettext("The link should work from home, but that has not been tested.")}</b>{" "}
      {gettext("Try it on a phone with its Wi-Fi off. The server must stay on.")}
    </p>
  ) : (
    <p class="notice warning small">
      <b>{gettext("Pupils cannot open the link from home.")}</b>{" "}
      {gettext(
        "It works only on this network, while the server is on. To change that, see “From home” in the manual, under Homework.",
      )}{" "}
      <a href="/manual/guides/homework#from-home" target="_blank" rel="noopener">
        {gettext("Read the guide")}
      </a>
    </p>
  );
}

/** @param {{state: Homework}} props */
function Notes({ state: { guesses, closed } }) {
  if (closed || !guesses?.length) return null;
  return (
    <p class="notice small">
      {ngettext(
        "Question %(numbers)s asks for the nearest number. Alone, only the exact one is right. Under Corrections you can void it.",
        "Questions %(numbers)s ask for the nearest number. Alone, only the exact one is right. Under Corrections you can void them.",
        guesses.length,
        { numbers: formatList(guesses.map(String)) },
      )}
    </p>
  );
}
