/** A question's list of options. */

import { Button, Shape } from "#rooms/components/controls.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { announce } from "#rooms/ui/announce.js";
import { gettext } from "#rooms/ui/i18n.js";
import { chooseFile, Picture } from "./attachments.jsx";
import { Problem, Tool } from "./fields.jsx";
import { arrangeOptions } from "./quiz.js";
import { focusForm } from "./view.js";

/**
 * @import { EditTools } from "../types/type.js"
 * @import { Question } from "./quiz.js"
 * @typedef {{form: import("./part.js").EditedPart, rules: Parameters<EditTools["options"]>[0]}} Props
 */

/** @param {number} at */
const textBox = (at) => `[data-option="${at}"] textarea`;

/** @param {Props} props */
export function Options({ form, rules }) {
  const { options } = form.part;
  const add = () => {
    form.set("options", [...options, { text: "" }]);
    focusForm(textBox(options.length));
  };
  return (
    <fieldset class="stack">
      <legend>{rules.label}</legend>
      <div class="field">
        <ol class="plain written-options">
          {[...options.keys()].map((at) => (
            <Option {...{ form, rules, at }} />
          ))}
        </ol>
        <Problem text={form.error("correct")} />
      </div>
      {options.length < rules.max && (
        <div>
          <Button label={gettext("Add an option")} icon="plus" kind="small" onClick={add} />
        </div>
      )}
      <Problem text={form.error("options")} />
    </fieldset>
  );
}

/** @param {Props & {at: number}} props */
function Option({ form, rules, at }) {
  const option = form.part.options[at];
  const field = `options[${at}]`;
  const values = { number: at + 1 };
  const name = gettext("Option %(number)s", values);
  const error = form.error(field, `${field}.text`);
  /** @param {string} text */
  const write = (text) => {
    option.text = text;
    form.changed(field);
  };
  return (
    <li class="tinted" data-option={at}>
      <div class="line">
        <Shape option={at} />
        <Field label={name} hideLabel error={error}>
          <textarea
            rows={1}
            dir="auto"
            placeholder={name}
            data-formatted
            value={option.text ?? ""}
            onInput={({ currentTarget }) => write(currentTarget.value)}
          />
        </Field>
      </div>
      <Picture form={form} at={at} altLabel={gettext("Alt text of option %(number)s", values)} />
      <div class="line">
        {rules.correct !== "none" && <RightMark {...{ form, rules, at }} />}
        <span class="grow" />
        <Tool
          label={gettext("Picture for option %(number)s", values)}
          icon="image"
          name="add-image"
          action={() => chooseFile(form, option)}
        />
        <ArrangingTools {...{ form, rules, at }} />
      </div>
    </li>
  );
}

/** @param {Props & {at: number}} props */
function RightMark({ form, rules, at }) {
  /** @type {number[]} */
  const correct = form.part.correct;
  const others = rules.correct === "one" ? [] : correct.filter((other) => other !== at);
  return (
    <label class="check">
      <input
        type={rules.correct === "one" ? "radio" : "checkbox"}
        name="correct"
        checked={correct.includes(at)}
        aria-label={gettext("Right answer: option %(number)s", { number: at + 1 })}
        onChange={({ currentTarget }) =>
          form.set("correct", currentTarget.checked ? [...others, at].sort() : others)
        }
      />
      {gettext("Right")}
    </label>
  );
}

/** @param {Props & {at: number}} props */
function ArrangingTools({ form, rules, at }) {
  const count = form.part.options.length;
  const others = [...Array(count).keys()].filter((other) => other !== at);
  const values = { number: at + 1 };
  /** @type {(order: number[], focus: string, news: string) => void} */
  const arrange = (order, focus, news) => {
    arrangeOptions(/** @type {Question} */ (form.part), order);
    form.changed("options");
    focusForm(focus);
    announce(news);
  };
  /** @type {(name: string, label: string, to: number) => preact.VNode} */
  const mover = (name, label, to) => {
    const news = gettext("Now option %(number)s.", { number: to + 1 });
    const focus = `[data-option="${to}"] [name="${name}"]`;
    const move = () => arrange(others.toSpliced(to, 0, at), focus, news);
    return <Tool label={label} icon={name} name={name} action={to >= 0 && to < count && move} />;
  };
  const remove = () => arrange(others, textBox(Math.max(0, at - 1)), gettext("Option removed."));
  return (
    <>
      {mover("up", gettext("Move option %(number)s up", values), at - 1)}
      {mover("down", gettext("Move option %(number)s down", values), at + 1)}
      {rules.min < rules.max && (
        <Tool
          label={gettext("Remove option %(number)s", values)}
          icon="close"
          action={count > rules.min && remove}
        />
      )}
    </>
  );
}
