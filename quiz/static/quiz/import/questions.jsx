/** The questions that an import would store, with their keys. */

import { classes, Icon } from "#rooms/components/controls.jsx";
import { gettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../types/load.js";
import { Paged } from "./paged.jsx";

/**
 * @import { Quiz } from "./importing.js"
 * @typedef {{media: string, alt: string}} Image
 */

/** @param {{quiz: Quiz}} props */
export function Questions({ quiz }) {
  let asked = 0;
  const entries = quiz.rounds.flatMap(({ title, questions }) =>
    questions.map((question, at) => ({
      question,
      round: at === 0 ? title : "",
      number: question.type === "slide" ? "" : `${++asked}. `,
    })),
  );
  return (
    <Paged list="plain stack" item="stack" items={entries}>
      {({ question, round, number }) => (
        <>
          {round && <h3 dir="auto">{round}</h3>}
          <Card question={question} number={number} quiz={quiz} />
        </>
      )}
    </Paged>
  );
}

/** @param {{question: any, number: string, quiz: Quiz}} props */
function Card({ question, number, quiz }) {
  const { seconds, text, image, audio, explanation } = question;
  const time = seconds ? gettext("%(seconds)s s", { seconds }) : gettext("Untimed");
  const label = number + typeOf(question).label;
  const badges = [label, number && time, audio && gettext("With a clip")].filter(Boolean);
  const items = answers(question);
  return (
    <div class="card stack import-question">
      <p class="row">
        {badges.map((badge) => (
          <span class="badge" key={badge}>
            {badge}
          </span>
        ))}
      </p>
      <p dir="auto">{text}</p>
      <Picture image={image} quiz={quiz} />
      {items.length > 0 && (
        <ul class="plain import-answers">
          {items.map(({ text, image, right }, at) => (
            <li key={at} class={classes(right && "right")}>
              {right && <Icon name="check" />}
              {right && <span class="visually-hidden">{gettext("Right answer:")}</span>}
              <Picture image={image} quiz={quiz} />
              <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
      {explanation && (
        <p class="muted" dir="auto">
          {explanation}
        </p>
      )}
    </div>
  );
}

/**
 * @param {any} question
 * @returns {{text?: string, image?: Image, right: boolean}[]}
 */
function answers({ options, correct = [], accepted = [], answer, tolerance }) {
  if (options) {
    return options.map((/** @type {object} */ option, /** @type {number} */ at) => ({
      ...option,
      right: correct.includes(at),
    }));
  }
  const number = tolerance ? `${answer} ± ${tolerance}` : String(answer);
  const texts = answer === undefined ? accepted : [number];
  return texts.map((/** @type {string} */ text) => ({ text, right: true }));
}

/** @param {{image?: Image | null, quiz: Quiz}} props */
function Picture({ image, quiz }) {
  const file = image && quiz.media[image.media];
  return file ? <img src={`data:${file.type};base64,${file.data}`} alt={image.alt} /> : null;
}
