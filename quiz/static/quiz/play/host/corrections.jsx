/** Putting a closed question right: void it, change its key, accept an answer, or ask it again. */

import { useSignal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog, Plain } from "#rooms/components/embed.jsx";
import { takeFocus, useFocusFallback, useWhileShown } from "#rooms/components/hooks.js";
import { toast } from "#rooms/ui/dialog.js";
import { formatNumber, gettext, pgettext } from "#rooms/ui/i18n.js";
import { Words } from "../../markup/authored.jsx";
import { spoken } from "../../markup/text.js";
import { isChecked, typeOf } from "../../types/load.js";
import { history } from "../history.js";
import { numberOf } from "../numbering.js";
import { wording } from "../question.js";
import { rightAnswer } from "../words.js";
import { openChecking } from "./checking.jsx";
import { replay } from "./detours.js";
import { openEntries } from "./entries.jsx";
import { FlagButton } from "./flag.jsx";
import { can, command } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @import { Entry } from "../../protocol.js" */

/**
 * @param {Game} game
 * @param {number} [index] The question to start at; without it, the list of all.
 */
export function openCorrections(game, index) {
  openDialog(
    gettext("Correct a question"),
    (close) => <Corrections {...{ game, index, close }} />,
    { wide: true },
  );
}

/** @param {{game: Game, index?: number, close: import("#rooms/components/embed.jsx").Close}} props */
function Corrections({ game, index, close }) {
  const { entries, correct } = useEntries(game);
  const [chosen, choose] = useState(index);
  const entry = entries?.find((each) => each.index === chosen);
  return (
    <div class="stack corrections" ref={useFocusFallback(".asked")}>
      {!entries && <p class="waiting">{gettext("Loading…")}</p>}
      {entries && !entry && <Questions game={game} entries={entries} choose={choose} />}
      {entry && (
        <Question
          entry={entry}
          correct={(event, data) => correct(event, { index: chosen, ...data })}
        >
          {isChecked(entry.question) && (
            <Button
              label={gettext("Check answers")}
              icon="check"
              onClick={() => close(() => openChecking(game, entry.index))}
            />
          )}
          {typeOf(entry.question).moderated && game.state.settings.pace !== "self" && (
            <Button
              label={gettext("Moderate")}
              icon="check"
              onClick={() => close(() => openEntries(game, entry.index))}
            />
          )}
          {can(game, "REPLAY") && !game.state.sheet && (
            <Button
              label={pgettext("ask a question again", "Replay")}
              icon="again"
              onClick={async () => (await replay(game, entry)) && close()}
            />
          )}
          <FlagButton game={game} index={entry.index} />
          <Button label={gettext("All questions")} icon="back" onClick={() => choose(undefined)} />
        </Question>
      )}
    </div>
  );
}

/**
 * The closed questions, and a way to correct one that says so once the scores have changed.
 * @param {Game} game
 */
function useEntries(game) {
  const entries = useSignal(/** @type {Entry[] | null} */ (null));
  const fetching = useRef({ refresh() {}, keysBefore: "" }).current;
  const keys = () => JSON.stringify(entries.value?.map((entry) => [entry.key, entry.void]));

  /** @param {Entry[]} fetched */
  function arrived(fetched) {
    entries.value = fetched;
    if (fetching.keysBefore && fetching.keysBefore !== keys()) {
      toast(gettext("Done. Scores are recomputed."), "good");
    }
    fetching.keysBefore = "";
  }

  /** @type {(event: string, data: object) => void} */
  function correct(event, data) {
    fetching.keysBefore = keys();
    if (command(game, event, data)) fetching.refresh();
  }

  useWhileShown((signal) => {
    fetching.refresh = history(game.room, arrived, signal);
  });
  return { entries: entries.value, correct };
}

/** @param {{game: Game, entries: Entry[], choose: (index: number) => void}} props */
function Questions({ game, entries, choose }) {
  if (!entries.length) return <p class="empty">{gettext("No question has closed yet.")}</p>;
  return (
    <>
      <h2 class="asked" tabIndex={-1} ref={takeFocus}>
        {gettext("Which question?")}
      </h2>
      {[...entries].reverse().map((entry) => (
        <button key={entry.index} type="button" class="button" onClick={() => choose(entry.index)}>
          <span class="badge">{numberOf(game.state, entry.index)}</span>
          <bdi class="truncate">
            <Words of={wording(entry.question)} />
          </bdi>
          {entry.void && <span class="badge bad">{gettext("Void")}</span>}
        </button>
      ))}
    </>
  );
}

/** @param {preact.RenderableProps<{entry: Entry, correct: (event: string, data: object) => void}>} props */
function Question({ entry, correct, children }) {
  const { question, key, spread } = entry;
  const type = typeOf(question);
  const wrong = spread.filter(
    (bar) => type.accepts && bar.value !== null && bar.count && !bar.right,
  );
  const rekey = () => type.rekey?.(question, key, (key) => correct("REKEY", { key }));
  return (
    <>
      <h2 class="asked" dir="auto" tabIndex={-1} ref={takeFocus}>
        <Words of={wording(question)} />
      </h2>
      <p>
        {entry.void ? (
          gettext("This one does not count")
        ) : (
          <Words of={rightAnswer(question, entry)} />
        )}
      </p>
      <div class="row">
        <Button
          label={entry.void ? gettext("Count it again") : gettext("Void this question")}
          icon="minus"
          onClick={() => correct("VOID", { void: !entry.void })}
        />
        {children}
      </div>
      {wrong.length > 0 && <h3>{gettext("Marked wrong")}</h3>}
      <ul class="plain" hidden={!wrong.length}>
        {wrong.map(({ value, count }) => {
          const answer = type.describe(question, value);
          return (
            <li key={value} class="row">
              <bdi class="grow">
                <Words of={answer} />
              </bdi>
              <span class="badge">× {formatNumber(count)}</span>
              <Button
                label={gettext("Accept")}
                aria-label={gettext("Accept %(answer)s", { answer: spoken(answer) })}
                kind="small go"
                icon="check"
                onClick={() => correct("ACCEPT", { value })}
              />
            </li>
          );
        })}
      </ul>
      {type.rekey && <h3>{gettext("The right answer")}</h3>}
      <Plain key={JSON.stringify(key)} make={rekey} />
    </>
  );
}
