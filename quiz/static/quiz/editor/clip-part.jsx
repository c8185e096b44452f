/** Choosing where a question's clip starts and ends, by ear. */

import { useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { Plain } from "#rooms/components/embed.jsx";
import { formatClock, gettext, pgettext } from "#rooms/ui/i18n.js";
import { ClipPlayer } from "../play/clip-player.js";
import { Problem } from "./fields.jsx";

/** @import { EditedPart } from "./part.js" */

const STEP = 0.1;

const tenths = (/** @type {number} */ seconds) => Math.round(seconds * 10);

/** @param {number} seconds */
function clock(seconds) {
  return `${formatClock(Math.floor(tenths(seconds) / 10) * 1000)}.${tenths(seconds) % 10}`;
}

/** @param {{form: EditedPart, audio: HTMLAudioElement}} props `audio` has the whole clip. */
export function ClipPart({ form, audio }) {
  const length = tenths(audio.duration) / 10;
  const start = form.part.audio_start ?? 0;
  const end = form.part.audio_end ?? length;
  const [trimmed] = useState(start > 0 || end < length);
  const [hearings, setHearings] = useState(0);

  /** @type {(field: string, seconds: number | null) => void} */
  function set(field, seconds) {
    setHearings(0);
    form.set(field, seconds && tenths(seconds) / 10);
  }
  /** @param {number} at */
  const setStart = (at) => set("audio_start", Math.max(Math.min(at, end - STEP), 0));
  /** @param {number} at */
  const setEnd = (at) => set("audio_end", at < length ? Math.max(at, start + STEP) : null);

  function listen() {
    audio.pause();
    const player = new ClipPlayer(async () => audio.src, { start, end });
    player.run(true);
    return player.element;
  }

  /** @type {(label: string, here: string, at: number, move: (at: number) => void) => preact.VNode} */
  const point = (label, here, at, move) => (
    <div class="row">
      <label class="field grow">
        <span>
          {label} <output class="numeric">{clock(at)}</output>
        </span>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={clock(at)}
          max={length}
          step={STEP}
          value={at}
          onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
        />
      </label>
      <Button label={here} kind="small" onClick={() => move(audio.currentTime)} />
    </div>
  );

  return (
    <details class="clip-part" open={trimmed}>
      <summary>{gettext("Play only a part")}</summary>
      <div class="stack">
        <p class="help">
          {gettext("Drag the points, or play the clip and mark them as you listen.")}
        </p>
        {point(pgettext("moment in a clip", "Start"), gettext("Start here"), start, setStart)}
        {point(pgettext("moment in a clip", "End"), gettext("End here"), end, setEnd)}
        <div class="row">
          <Button
            label={gettext("Listen to this part")}
            icon="play"
            kind="small"
            onClick={() => setHearings(hearings + 1)}
          />
          {hearings > 0 && <Plain key={hearings} make={listen} />}
        </div>
        <Problem text={start >= length ? gettext("The clip is over before it starts.") : ""} />
      </div>
    </details>
  );
}
