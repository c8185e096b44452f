import type { Child } from "#rooms/ui/dom.js";
import type * as Sent from "../protocol.js";

declare global {
  /** bin/build sets it. It is false in a room's bundles, which then lack what only authors use. */
  const AUTHORING: true;
}

/**
 * What the browser needs to know about one type of question. `types/NAME.js` default-exports one
 * of these, where NAME is the question's `type`; `typeOf` in `load.js` finds it.
 */
export interface QuestionType<Answer = any, Key = any> {
  /** The type's name, as authors and players read it. */
  label: string;
  /** One line that tells players what to do. */
  hint: string;
  /** Only where that line depends on the question. */
  hintFor?(question: Shown): string;
  /** True when nobody answers it, as with a slide. */
  passive?: boolean;
  /** False when no answer is right, so the editor hides the points. */
  scored: boolean;

  /** The type's own fields of a new question, and any common field that it starts differently. */
  blank(): Partial<Common> & Record<string, unknown>;
  /** The editor's controls for the type's own fields. */
  edit(tools: EditTools): (Control | Node)[];

  /** Only where players do not see the type's own fields as they are written: what they see. */
  asShown?(written: any): Partial<Shown>;
  /** Only where the question's text has more in it than words. At the reveal, it gets the key. */
  wording?(question: Shown, key?: Key): Node;
  /** True when the controls of `ask` stand in the question's text, and so replace its heading. */
  asksInWording?: boolean;

  /** The controls with which a player answers. */
  ask(question: Shown, submit: Submit<Answer>, draft?: Draft<Answer>): Node | null;
  /** Only where a draft's `state` is not the answer itself: the state that gives this answer. */
  draftOf?(answer: any): unknown;
  /** What the projector shows under the question while it is open. */
  show(question: Shown): Node | null;
  /** The right answer and the spread of answers. `own` is the viewer's answer, if they gave one. */
  reveal(question: Shown, outcome: Outcome<Key>, own?: Answer, parts?: number | null): Node | null;
  /** True when an answer has parts. `reveal` then marks each, by its bit in `parts`. */
  inParts?: boolean;
  /** An answer in words: what the author wrote is `authored`, what a player typed is a string. */
  describe(question: Shown, answer: Answer): Child;

  /** Only where an answer can be right: the key in words. */
  solution?(question: Shown, key: Key): Child;
  /** Only where an answer can be right: the controls with which the host changes the key. */
  rekey?(question: Shown, key: Key, submit: Submit<Key>): Node;
  /** True when the host can accept one more of the answers that were given. */
  accepts?: boolean;
  /** True when players write the answers, so that the host sees them only where the room cannot. */
  checked?: boolean;
  /** Only where that depends on the question. */
  checkedFor?(question: Shown): boolean;
  /** True when what people write is put before the room, as far as the host lets it. */
  moderated?: boolean;
}

/** `event` is the tap or key press, whose time is the answer's. */
export type Submit<Value> = (value: Value, event: Event) => void;

/** Where controls that take more than one tap keep their work. */
export interface Draft<Answer = any> {
  /** The `state` that was kept before a reload. */
  saved?: any;
  /** `answer` is sent if time runs out first. Leave it out while the state is no answer yet. */
  keep(state: unknown, answer?: Answer): void;
}

export interface Tally {
  spread: Bar[];
  /** How many players answered. */
  answered: number;
}

export interface Outcome<Key = any> extends Tally {
  key: Key;
}

/** One bar in the chart of answers. A null `value` stands for all other answers. */
export interface Bar {
  value: any;
  label: string;
  count: number;
  right: boolean;
}

/** The fields that every question has in the quiz file. */
export interface Common {
  type: string;
  text: string;
  seconds: number;
  points: number;
  image?: Picture | null;
  audio?: string | null;
  audio_start?: number;
  audio_end?: number | null;
  explanation?: string;
  markup?: boolean;
}

export type Picture = Sent.Image;
export type Option = Sent.Option;

/** A question as players see it: options in the game's order, and nothing about the answer. */
export interface Shown extends Common, Omit<Sent.Shown, keyof Common> {
  /** Where this page can load a picture or a clip from. Without it, alt text stands in. */
  url?(media: string): Promise<string>;
}

/** What an edit tool gives. A type only hands it back. */
export type Control = import("preact").VNode;

/**
 * The editor's building blocks, bound to the question being edited. Each returns a labelled
 * control that reads and writes the named field of that question. The editor passes them in, so
 * that players never download them.
 */
export interface EditTools {
  /** The `options` list (text, picture, add, remove, reorder), keeping `correct` in step. */
  options(rules: {
    label: string;
    min: number;
    max: number;
    /** How `correct` is marked: radio buttons, check boxes, or no such field. */
    correct: "one" | "some" | "none";
  }): Control;
  /** The `pairs` of a matching question. */
  pairs(): Control;
  /** The `gaps` list, kept in step with the blanks in `text`. */
  gaps(): Control;
  checkbox(field: string, label: string, help?: string): Control;
  /** One of a few values. */
  radios(field: string, label: string, choices: [unknown, string][], help?: string): Control;
  /** Any finite number, fractions included. */
  number(
    field: string,
    label: string,
    rules?: { min?: number; whole?: boolean; help?: string },
  ): Control;
  /** A short text, always literal. */
  text(field: string, label: string, help?: string): Control;
  /** A list of at least one line of text. */
  texts(field: string, label: string, help?: string, formatted?: true): Control;
}
