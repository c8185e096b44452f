/** Pictures and clips: choosing, pasting and dropping them, and their alt text. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { announce } from "#rooms/ui/announce.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { clipUrl, mediaUrl } from "./api.js";
import { ClipPart } from "./clip-part.jsx";
import { Problem, Tool } from "./fields.jsx";
import { uploads } from "./uploads.js";
import { focusForm } from "./view.js";

/**
 * @import { EditedPart } from "./part.js"
 * @typedef {{image?: import("../types/type.js").Picture | null}} Holder A question or an option.
 */

const WHOLE_CLIP = { audio_start: 0, audio_end: null };

/** @param {number} at An option's position, or -1 for the question, which comes first. */
const within = (at) => (at < 0 ? "" : `[data-option="${at}"]`);

/**
 * Gives a pasted or dropped file to the option that it landed in, or else to the question.
 * @param {EditedPart} form
 * @param {ClipboardEvent | DragEvent} event
 */
export function receive(form, event) {
  const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
  // Word processors put a picture of the copied text on the clipboard, beside the text.
  const isText = event.type === "paste" && data?.types.includes("text/rtf");
  if (!data?.files.length || isText) return;
  event.preventDefault();
  const row = event.target instanceof Element && event.target.closest(".written-options > li");
  const holder = row ? form.part.options[Number(row.getAttribute("data-option"))] : form.part;
  attach(form, holder, data.files[0]);
}

/**
 * @param {EditedPart} form
 * @param {Holder} holder
 */
export function chooseFile(form, holder, accept = "image/*") {
  const onchange = () => input.files?.[0] && attach(form, holder, input.files[0]);
  const input = h("input", { type: "file", accept, onchange });
  input.click();
}

/**
 * @param {EditedPart} form
 * @param {Holder} holder
 * @param {File} file
 */
function attach(form, holder, file) {
  // The focus stays where it is: by now the author may be typing, or just about to.
  uploads.add(file, ({ id, type }) => {
    const isClip = type.startsWith("audio/");
    if (isClip) Object.assign(form.part, { audio: id, ...WHOLE_CLIP });
    else holder.image = { media: id, alt: holder.image?.alt ?? "" };
    form.changed("");
    announce(isClip ? gettext("Clip added.") : gettext("Picture added. Describe it."));
  });
}

/** @param {{form: EditedPart, at?: number, altLabel: string, help?: string}} props */
export function Picture({ form, at = -1, altLabel, help }) {
  const [holder, field] =
    at < 0 ? [form.part, "image"] : [form.part.options[at], `options[${at}].image`];
  if (!holder.image) return null;
  const [altError, error] = [form.error(`${field}.alt`), form.error(field, `${field}.media`)];
  /** @param {string} alt */
  const write = (alt) => {
    holder.image.alt = alt;
    form.changed(field);
  };
  const remove = () => {
    holder.image = null;
    form.changed(field);
    focusForm(`${within(at)} [name="add-image"]`);
  };
  return (
    <div class="attachment">
      <img src={mediaUrl(holder.image.media)} alt="" />
      <Field label={altLabel} help={help} error={altError}>
        <textarea
          rows={1}
          dir="auto"
          value={holder.image.alt}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      </Field>
      <Tool label={gettext("Remove the picture")} icon="close" action={remove} />
      <Problem text={error} />
    </div>
  );
}

/** @param {{form: EditedPart}} props */
function Clip({ form }) {
  const [url, setUrl] = useState(/** @type {string | undefined} */ (undefined));
  const [loaded, setLoaded] = useState(/** @type {HTMLAudioElement | null} */ (null));
  useEffect(() => void clipUrl(form.part.audio).then(setUrl), []);
  const remove = () => {
    Object.assign(form.part, WHOLE_CLIP);
    form.set("audio", null);
    focusForm('[name="add-audio"]');
  };
  return (
    <div class="row clip">
      {/* biome-ignore lint/a11y/useMediaCaption: the author's own clip has no transcript. */}
      <audio
        controls
        src={url}
        onLoadedMetadata={({ currentTarget }) => setLoaded(currentTarget)}
        aria-label={gettext("The question's clip")}
      />
      <Tool label={gettext("Remove the clip")} icon="close" action={remove} />
      {loaded && <ClipPart form={form} audio={loaded} />}
      <Problem text={form.error("audio", "audio_start", "audio_end")} />
    </div>
  );
}

/** @param {{form: EditedPart}} props The question's own picture and clip. */
export function Attachments({ form }) {
  const { part } = form;
  const help = gettext("Read out to players who cannot see it. Do not give the answer away.");
  return (
    <>
      <Picture form={form} altLabel={gettext("Alt text")} help={help} />
      {part.audio && <Clip key={part.audio} form={form} />}
      <div class="row">
        <Button
          label={part.image ? gettext("Change the picture") : gettext("Add a picture")}
          icon="image"
          kind="small"
          name="add-image"
          onClick={() => chooseFile(form, part)}
        />
        <Button
          label={part.audio ? gettext("Change the clip") : gettext("Add a clip")}
          icon="sound"
          kind="small"
          name="add-audio"
          onClick={() => chooseFile(form, part, "audio/*,.mp3,.m4a,.ogg,.flac,.wav")}
        />
        <span class="help">{gettext("Or paste or drop a file.")}</span>
      </div>
    </>
  );
}
