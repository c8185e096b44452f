/** The list of rounds and questions. It is paged, so a long quiz is as quick as a short one. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, Icon } from "#rooms/components/controls.jsx";
import { Search } from "#rooms/components/fields.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { useSortable } from "#rooms/components/sortable.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { Authored } from "../markup/authored.jsx";
import { Tool } from "./fields.jsx";
import { setTimeAndPoints } from "./many.js";
import { dropPlace, isRound, isSlide, nextPlace, numbersOf, textOf } from "./quiz.js";
import { moveTo } from "./toolbar.jsx";
import { focusForm, focusOutline, pane } from "./view.js";

/** @import { Editor } from "./editor.js" */
/** @import { Part } from "./quiz.js" */

/** Any quiz for one evening fits on one page. */
const PAGE_ROWS = 120;
/** Far more than the two lines that a row shows. */
const EXCERPT = 200;

/** @param {{editor: Editor}} props */
export function Outline({ editor }) {
  useRedraw(editor, "change");
  const search = useSignal("");
  const rows = matchingRows(editor, search.value);
  const selectedAt = rows.findIndex(({ part }) => part === editor.selected);
  const pages = Math.ceil(rows.length / PAGE_ROWS);

  // The list shows the selection's page until the author turns it.
  const followed = useMemo(() => ({}), [editor.selected, selectedAt, pane.value, search.value]);
  const [turned, setTurned] = useState({ followed: {}, page: 0 });
  const ownPage = Math.floor(selectedAt / PAGE_ROWS);
  const page = turned.followed === followed ? turned.page : ownPage;
  const shown = rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  // The list is one tab stop, and arrow keys move within it.
  const tabStop = page === ownPage ? editor.selected : shown[0].part;
  const list = useSortable((from, to) => {
    const { part } = shown[from];
    moveTo(editor, part, dropPlace(editor.quiz, part, shown[to].part, to > from));
  });
  useLayoutEffect(() => revealSelected(list.current), [followed, page]);

  /** @type {(event: KeyboardEvent, at: number) => void} */
  function onKey(event, at) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const by = event.key === "ArrowUp" ? -1 : 1;
    const [{ part }, next] = [shown[at], rows[page * PAGE_ROWS + at + by]];
    if (event.altKey) moveTo(editor, part, nextPlace(editor.quiz, part, by));
    else if (next) editor.select(next.part);
    focusOutline();
  }

  /** @param {number} page */
  const turnTo = (page) => page >= 0 && page < pages && (() => setTurned({ followed, page }));
  return (
    <>
      <Search label={gettext("Find a question")} text={search} />
      <ol id="outline" class="plain outline" aria-describedby="outline-help" ref={list}>
        {shown.map((row, at) => (
          <Row
            key={row.part}
            editor={editor}
            {...row}
            tabIndex={row.part === tabStop ? 0 : -1}
            onKeyDown={(event) => onKey(event, at)}
          />
        ))}
      </ol>
      <div class="row spread small" hidden={pages < 2}>
        <Tool label={gettext("Previous page")} icon="back" action={turnTo(page - 1)} />
        {gettext("Page %(page)s of %(pages)s", { page: page + 1, pages })}
        <Tool label={gettext("Next page")} icon="next" action={turnTo(page + 1)} />
      </div>
      <Button
        label={gettext("Time and points…")}
        icon="clock"
        kind="small"
        onClick={() => setTimeAndPoints(editor, editor.questions.filter(isFound(search.value)))}
      />
      <p id="outline-help" class="help">
        {gettext("To reorder, drag a row by its dots, or press Alt with ↑ or ↓.")}
      </p>
    </>
  );
}

/** @param {{editor: Editor, part: Part, number: number, tabIndex: number, onKeyDown(event: KeyboardEvent): void}} props */
function Row({ editor, part, number, ...button }) {
  const question = isRound(part) ? null : part;
  const prefix = question && !isSlide(question) ? `${formatNumber(number)} · ` : "";
  const kind = question
    ? prefix + editor.types[question.type].label
    : gettext("Round %(round)s", { round: number });
  const open = () => {
    editor.select(part);
    focusForm();
  };
  return (
    <li class={question ? "question-row" : "round-row"}>
      <span class="grip" aria-hidden="true" />
      <button
        type="button"
        aria-current={part === editor.selected || undefined}
        onClick={open}
        {...button}
      >
        <span class="kind">
          {kind}
          {question?.image && <Icon name="image" />}
          {question?.audio && <Icon name="sound" />}
          {editor.problems.has(part) && <span class="badge warning">{gettext("Unfinished")}</span>}
        </span>
        <span class="excerpt" dir="auto">
          {question?.markup && question.text ? (
            <Authored question={question} text={question.text} />
          ) : (
            textOf(part).slice(0, EXCERPT)
          )}
        </span>
      </button>
    </li>
  );
}

/**
 * @param {Editor} editor
 * @param {string} search
 */
function matchingRows({ quiz, selected }, search) {
  const found = isFound(search);
  return quiz.rounds
    .flatMap((round, at) => [
      { part: round, number: at + 1 },
      ...numbersOf(round.questions).map((number, at) => ({ part: round.questions[at], number })),
    ])
    .filter(({ part }) => !search.trim() || part === selected || found(part));
}

/** @param {string} search */
function isFound(search) {
  const sought = search.trim().toLowerCase();
  return (/** @type {Part} */ part) =>
    Boolean(sought) && textOf(part).toLowerCase().includes(sought);
}

/**
 * Scrolls the list alone, where `scrollIntoView` would move the page under the author too.
 * @param {HTMLElement} list
 */
function revealSelected(list) {
  const { top, bottom } = list.getBoundingClientRect();
  const row = (list.querySelector("[aria-current]") ?? list.children[0]).getBoundingClientRect();
  list.scrollTop += Math.max(0, row.bottom - bottom) - Math.max(0, top - row.top);
}
