/** Taking questions from the author's other quizzes, or from among those that they deleted. */

import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { Search } from "#rooms/components/fields.jsx";
import { newKey } from "#rooms/net/api.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { load, save } from "#rooms/ui/storage.js";
import { Authored } from "../markup/authored.jsx";
import { typeOf } from "../types/load.js";
import { get, setup } from "./api.js";
import { textOf } from "./quiz.js";

/**
 * @import { Question } from "./quiz.js"
 * @typedef {{id: number | string, quiz: string, question: Question}} Found
 * @typedef {(search: string, page: number) => Promise<{results: Found[], next?: unknown}>} Source
 * @typedef {(questions: Question[]) => void} Add
 */

const DELETED = `deleted:${setup.user}`;
/** Several whole rounds, in a small part of the browser's storage. */
const MOST_DELETED = 200;
const SEARCH_PAUSE_MS = 250;

export const deleted = () => load(DELETED, /** @type {Found[]} */ ([]));

/**
 * Undo ends with the page, and these do not.
 * @param {Question[]} questions
 * @param {string} quiz
 */
export function keepDeleted(questions, quiz) {
  const added = questions.map((question) => ({ id: newKey(), quiz, question }));
  save(DELETED, [...added, ...deleted()].slice(0, MOST_DELETED));
}

/** @param {Add} add */
export function pickDeleted(add) {
  /** @type {Source} */
  const source = async (search) => ({
    results: deleted().filter(({ question }) =>
      textOf(question).toLowerCase().includes(search.toLowerCase()),
    ),
  });
  open(gettext("Deleted questions"), source, add);
}

/**
 * @param {Add} add
 * @param {number | null} id The quiz that is open.
 */
export function pickFromOthers(add, id) {
  /** @type {Source} */
  const source = (search, page) =>
    get(`questions/?${new URLSearchParams({ search, page: `${page}`, exclude: `${id ?? 0}` })}`);
  open(gettext("From my other quizzes"), source, add);
}

/**
 * @param {string} title
 * @param {Source} source
 * @param {Add} add
 */
function open(title, source, add) {
  openDialog(
    title,
    (close) => <Picker source={source} add={(questions) => close(() => add(questions))} />,
    { wide: true },
  );
}

/** @param {{source: Source, add: Add}} props */
function Picker({ source, add }) {
  const search = useSignal("");
  const { found, error, more } = useFound(source, search.value.trim());
  const [chosen, setChosen] = useState(/** @type {Found[]} */ ([]));
  /** @type {(some: Found[], wanted: boolean) => void} */
  const choose = (some, wanted) => {
    const others = chosen.filter(({ id }) => !some.some((each) => each.id === id));
    setChosen(wanted ? [...others, ...some] : others);
  };
  return (
    <>
      <Search label={gettext("Words from a question or a title")} text={search} autofocus />
      {error && <p class="error">{error}</p>}
      {!found && !error && <p class="muted">{gettext("Searching…")}</p>}
      {found?.length === 0 && <p class="muted">{gettext("No question was found.")}</p>}
      <ul class="plain found-questions">
        {found?.map((each) => (
          <li key={each.id}>
            <label class="check">
              <input
                type="checkbox"
                checked={chosen.some(({ id }) => id === each.id)}
                onChange={({ currentTarget }) => choose([each], currentTarget.checked)}
              />
              <span>
                <span class="excerpt" dir="auto">
                  <Authored question={each.question} text={textOf(each.question)} />
                </span>
                <span class="small muted">
                  {typeOf(each.question).label} · <bdi>{each.quiz || setup.untitled}</bdi>
                </span>
              </span>
            </label>
          </li>
        ))}
        {more && (
          <li>
            <Button label={gettext("Show more")} kind="small" onClick={more} />
          </li>
        )}
      </ul>
      <div class="row spread">
        <Button
          label={ngettext("Add %(count)s question", "Add %(count)s questions", chosen.length)}
          kind="primary"
          disabled={!chosen.length}
          onClick={() => add(chosen.map(({ question }) => structuredClone(question)))}
        />
        <Button
          label={gettext("Tick all")}
          kind="small"
          onClick={() => choose(found ?? [], true)}
        />
      </div>
    </>
  );
}

/**
 * The pages that have been asked for so far. A reply to an earlier search is ignored.
 * @param {Source} source
 * @param {string} search
 */
function useFound(source, search) {
  const [wanted, setWanted] = useState({ search, page: 1 });
  const [got, setGot] = useState(
    /** @type {{found?: Found[], next?: unknown, page: number, error?: string}} */ ({ page: 0 }),
  );
  useEffect(() => {
    if (search === wanted.search) return;
    const timer = setTimeout(() => setWanted({ search, page: 1 }), SEARCH_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [search]);
  useEffect(() => {
    const { page } = wanted;
    const earlier = page > 1 ? (got.found ?? []) : [];
    let isWanted = true;
    source(wanted.search, page).then(
      ({ results, next }) => isWanted && setGot({ found: [...earlier, ...results], next, page }),
      ({ message }) => isWanted && setGot({ ...got, error: message }),
    );
    return () => {
      isWanted = false;
    };
  }, [wanted]);
  const more = got.next ? () => setWanted({ ...wanted, page: got.page + 1 }) : undefined;
  return { ...got, more };
}
