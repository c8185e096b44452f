/** A round's written answers, to mark right, half or wrong. The room must not see this. */

import { useEffect, useState } from "preact/hooks";
import { openDialog } from "#rooms/components/embed.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { formatPercent, gettext, ngettext } from "#rooms/ui/i18n.js";
import { Words } from "../../../markup/authored.jsx";
import { spoken } from "../../../markup/text.js";
import { typeOf } from "../../../types/load.js";
import { isLarge } from "../../board/screen.js";
import { command } from "../../host/moves.js";
import { outOfSight } from "../../host/private.js";
import { placeOf } from "../../numbering.js";
import { wording } from "../../question.js";
import { rightAnswer } from "../../words.js";
import { namesOf } from "../state.js";
import { playedRounds, RoundChoice } from "./rounds.jsx";

/** @import { Game } from "../../game.js" */
/** @import { Marked, Marks, Pile } from "../../../protocol.js" */

/** @type {(pile: Pile) => boolean} */
const isFarOff = ({ near, by_key }) => !near && by_key < 1;
/** @type {(pile: Pile) => boolean} Every team has its own, and they would bury the words. */
const isGuess = ({ value }) => typeof value === "number";

/** @type {{title: string, takes: (pile: Pile) => boolean, folded?: boolean}[]} */
const SECTIONS = [
  { title: gettext("Near misses"), takes: ({ near }) => near },
  { title: gettext("Other answers"), takes: (pile) => isFarOff(pile) && !isGuess(pile) },
  {
    title: gettext("Wrong numbers"),
    takes: (pile) => isFarOff(pile) && isGuess(pile),
    folded: true,
  },
  { title: gettext("Right answers"), takes: ({ by_key }) => by_key === 1, folded: true },
];
const VERDICTS = [
  { credit: 1, face: "✓", label: gettext("Right"), tint: 3 },
  { credit: 0.5, face: "½", label: gettext("Half"), tint: 2 },
  { credit: 0, face: "✗", label: gettext("Wrong"), tint: 0 },
];

/** @type {Set<number>} */
const seen = new Set();

/** @param {number} round */
export const hasSeenMarks = (round) => seen.has(round);

/** @param {Game} game */
export async function openMarking(game) {
  // Nobody projects a phone.
  if (!isLarge() || (await outOfSight()))
    openDialog(gettext("Mark the answers"), (close) => <Marking game={game} close={close} />);
}

/** @param {{game: Game, close: () => void}} props */
function Marking({ game, close }) {
  const [round, choose] = useState(playedRounds(game).at(-1) ?? 0);
  const [marks, setMarks] = useState(/** @type {Marks | null} */ (null));
  const [welcome, setWelcome] = useState({});
  useWhileShown((signal) => {
    game.room.on("MARKS", setMarks, { signal });
    game.room.on("WELCOME", setWelcome, { signal });
  });
  useEffect(() => void command(game, "MARKS", { round }), [round, welcome]);
  useEffect(() => {
    if (marks?.questions.length) seen.add(marks.round);
    game.changed();
  }, [marks]);
  const questions = marks?.round === round ? marks.questions : null;
  return (
    <div class="stack marking">
      <RoundChoice game={game} round={round} choose={choose} />
      {!questions && <p class="waiting">{gettext("Loading…")}</p>}
      {questions?.every(({ piles }) => !piles.length) && (
        <p class="empty">{gettext("No written answers have been handed in for this round.")}</p>
      )}
      {SECTIONS.map(({ title, takes, folded }) => {
        const some = (questions ?? [])
          .map((each) => ({ ...each, piles: each.piles.filter(takes) }))
          .filter(({ piles }) => piles.length);
        return (
          some.length > 0 && (
            <details key={title} open={!folded}>
              <summary class="display">{title}</summary>
              {some.map((each) => (
                <Question key={each.index} game={game} marked={each} />
              ))}
            </details>
          )
        );
      })}
      <button type="button" class="button primary big done" onClick={() => close()}>
        {gettext("Done")}
      </button>
    </div>
  );
}

/** @param {{game: Game, marked: Marked}} props */
function Question({ game, marked }) {
  const { index, question, piles } = marked;
  return (
    <section class="plate">
      <h3 dir="auto">
        {placeOf(game.state, index).number}. <Words of={wording(question)} />
      </h3>
      <p class="key">
        <Words of={rightAnswer(question, marked)} />
      </p>
      <ul class="plain">
        {piles.map((pile) => (
          <Row key={pile.seats[0]} game={game} marked={marked} pile={pile} />
        ))}
      </ul>
    </section>
  );
}

/** @param {{game: Game, marked: Marked, pile: Pile}} props */
function Row({ game, marked: { index, question }, pile }) {
  const { value, count, seats } = pile;
  const answer = typeOf(question).describe(question, value);
  const more =
    count > seats.length &&
    ngettext("and %(count)s more", "and %(count)s more", count - seats.length);
  const inBetween = !VERDICTS.some(({ credit }) => credit === pile.credit);
  return (
    <li>
      <div class="grow">
        <bdi class="given">
          <Words of={answer} />
        </bdi>
        <bdi class="small muted">
          {[inBetween && formatPercent(pile.credit), ...namesOf(game, seats), more]
            .filter(Boolean)
            .join(", ")}
        </bdi>
      </div>
      {VERDICTS.map(({ credit, face, label, tint }) => (
        <button
          key={credit}
          type="button"
          class="verdict-key"
          data-option={tint}
          aria-label={`${label}: ${spoken(answer)}`}
          aria-pressed={credit === pile.credit}
          onClick={() => command(game, "MARK", { index, value, credit })}
        >
          {face}
        </button>
      ))}
    </li>
  );
}
