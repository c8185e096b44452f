/** The questions that an import would store, with their keys. */

import { classes, Icon } from "#rooms/components/controls.jsx";
import { ARROW, gettext, ngettext } from "#rooms/ui/i18n.js";
import { Authored } from "../markup/authored.jsx";
import { typeOf } from "../types/load.js";
import "../types/occasional/all.js";
import { Paged } from "./paged.jsx";

/**
 * @import { Quiz } from "./importing.js"
 * @typedef {{media: string, alt: string}} Image
 */

const USUAL_POINTS = 1000;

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
  const badges = [
    label,
    number && time,
    audio && gettext("With a clip"),
    question.partial && gettext("Partial credit"),
    question.shuffle === false && gettext("Not shuffled"),
    number &&
      question.points !== USUAL_POINTS &&
      ngettext("%(count)s point", "%(count)s points", question.points),
  ].filter(Boolean);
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
      <div class="import-text" dir="auto">
        <Authored question={question} text={text} />
      </div>
      <Picture image={image} quiz={quiz} />
      {items.length > 0 && (
        <ul class="plain import-answers">
          {items.map(({ before, text, image, right, literal }, at) => (
            <li key={at} class={classes(right && "right")}>
              {right && <Icon name="check" />}
              {right && <span class="visually-hidden">{gettext("Right answer:")}</span>}
              <Picture image={image} quiz={quiz} />
              {before && (
                <span class="import-before">
                  <bdi>
                    <Authored question={question} text={before} />
                  </bdi>
                  {ARROW}
                </span>
              )}
              <bdi>
                <Authored question={literal ? {} : question} text={text} />
              </bdi>
            </li>
          ))}
        </ul>
      )}
      {explanation && (
        <div class="muted" dir="auto">
          <Authored question={question} text={explanation} />
        </div>
      )}
    </div>
  );
}

/**
 * @param {{type: string, options?: {text?: string, image?: Image}[], correct?: number[],
 *   accepted?: string[], answer?: number, tolerance?: number, extra?: string[],
 *   pairs?: {left: string, right: string}[], gaps?: {accepted: string[], wrong?: string[]}[]}} question
 * @returns {{before?: string, text?: string, image?: Image, right?: boolean, literal?: boolean}[]}
 */
function answers(question) {
  const { type, options, correct, accepted, answer, tolerance, pairs, extra, gaps } = question;
  if (options && type === "order") {
    return options.map((option, at) => ({ ...option, before: `${at + 1}`, right: true }));
  }
  if (options) return options.map((option, at) => ({ ...option, right: correct?.includes(at) }));
  if (pairs) {
    return [
      ...pairs.map(({ left, right }) => ({ before: left, text: right, right: true })),
      ...(extra ?? []).map((text) => ({ text })),
    ];
  }
  if (gaps) {
    return gaps.flatMap(({ accepted, wrong = [] }, at) => [
      ...accepted.map((text) => ({
        before: `${at + 1}`,
        text,
        right: true,
        literal: !wrong.length,
      })),
      ...wrong.map((text) => ({ before: `${at + 1}`, text })),
    ]);
  }
  const number = () =>
    (tolerance ? [answer, tolerance] : [answer])
      .map((value) => typeOf(question).describe(/** @type {any} */ (question), value))
      .join(" ± ");
  const texts = answer === undefined ? (accepted ?? []) : [number()];
  return texts.map((text) => ({ text, right: true, literal: true }));
}

/** @param {{image?: Image | null, quiz: Quiz}} props */
function Picture({ image, quiz }) {
  const file = image && quiz.media[image.media];
  return file ? <img src={`data:${file.type};base64,${file.data}`} alt={image.alt} /> : null;
}
