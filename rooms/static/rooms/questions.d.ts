/** The browser's half of rooms/core/questions.py: what the lender's `lend()` gives. */
export interface Lent<Question = any> {
  /** Fetches whatever code a posed question needs. */
  ready(posed: any): Promise<Question>;
  /** The question and its controls. `draft.keep` gets the answer to send if time runs out. */
  asking(
    question: Question,
    submit: (value: unknown, event: Event) => void,
    extras: { draft: { saved: unknown; keep(state: unknown, answer?: unknown): void }; level: "h2" },
  ): HTMLElement;
  /** How an answer went, with the right one and its explanation. */
  answered(question: Question, feedback: any, extras: { level: "h2" }): HTMLElement;
}
