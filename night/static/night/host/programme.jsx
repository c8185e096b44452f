/** The line-up as the host has it, with the buttons that change it. */

import { signal } from "@preact/signals";
import { Button, Icon } from "#rooms/components/controls.jsx";
import { embed } from "#rooms/components/embed.jsx";
import { useFocusFallback, useNoRepeats } from "#rooms/components/hooks.js";
import { confirm } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";
import { items } from "../programme.js";
import { addGame } from "./add-game.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Item } from "../programme.js" */
/** @import { Board, Offer } from "../protocol.js" */
/** @typedef {{room: Room, board: Board, offered: Offer[]}} Props */

/** @param {Room} room */
export function hostProgramme(room) {
  const latest = signal(/** @type {Props | null} */ (null));
  const Latest = () => latest.value && <Programme {...latest.value} />;
  return {
    element: embed(<Latest />),
    /** @type {(board: Board, offered: Offer[]) => void} */
    update(board, offered) {
      latest.value = { room, board, offered };
    },
  };
}

/** @param {Props} props */
function Programme({ room, board, offered }) {
  const { played, upcoming, undecided } = items(board);
  const [next] = upcoming;
  return (
    <section class="night-programme card stack" ref={useFocusFallback("h2")} {...useNoRepeats()}>
      <h2 tabIndex={-1}>{gettext("Line-up")}</h2>
      <ol class="plain" hidden={!played.length && !next}>
        {played.map((game) => (
          <Row {...game} />
        ))}
        {upcoming.map((game, position) => (
          <Row key={game.id} {...game}>
            {position > 0 && (
              <Button
                label={gettext("Move %(title)s up", { title: game.title })}
                icon="up"
                kind="quiet small"
                iconOnly
                onClick={() => room.send("MOVE_GAME", { id: game.id, position: position - 1 })}
              />
            )}
            <Button
              label={gettext("Remove %(title)s", { title: game.title })}
              icon="trash"
              kind="quiet small"
              iconOnly
              onClick={() => room.send("DROP_GAME", { id: game.id })}
            />
          </Row>
        ))}
      </ol>
      {undecided && (
        <p class="muted">{gettext("Add the games one at a time, or line up the whole night.")}</p>
      )}
      <fieldset class="row" aria-label={gettext("Add")}>
        {offered.map((offer) => (
          <Button
            label={offer.title}
            icon="plus"
            kind="small"
            onClick={() => addGame(room, offer)}
          />
        ))}
      </fieldset>
      {next && (
        <Button
          label={gettext("Play %(title)s", { title: next.title })}
          icon="play"
          kind="go"
          onClick={() => room.send("PLAY_GAME", { id: next.id })}
        />
      )}
      {board.games.some(({ outcome }) => outcome === "counted" || outcome === "unscored") && (
        <Button
          label={gettext("End the night")}
          icon="trophy"
          kind={next ? "" : "primary"}
          onClick={() => endNight(room)}
        />
      )}
    </section>
  );
}

/** @param {preact.RenderableProps<Item>} props */
function Row({ title, look, option, symbol, badge, children }) {
  return (
    <li class={look} data-option={option}>
      {symbol && <Icon name={symbol} />}
      <bdi class="grow">{title}</bdi>
      {badge && <span class="badge">{badge}</span>}
      {children}
    </li>
  );
}

/** @param {Room} room */
async function endNight(room) {
  const sure = await confirm({
    title: gettext("End the night?"),
    text: gettext("Everyone sees the final podium, and no more games can be played."),
    action: gettext("Show the podium"),
  });
  if (sure) room.send("END_NIGHT");
}
