import type { ConversationResult, LabelInput, LabelOutcome, ReviewItem } from "@doubleblind/core";

const isSettled = ({ hangsOnUnsure, verdict }: ConversationResult): boolean =>
  !hangsOnUnsure && verdict !== "unscored";

/** Where a person is in a queue. The terminal and the page go through it in the same way. */
export class ReviewProgress {
  #at = 0;
  readonly #given = new Map<ReviewItem, "pass" | "fail">();
  readonly #settled = new Set<string>();

  constructor(private readonly queue: readonly ReviewItem[]) {}

  /** Absent at the end. */
  get item(): ReviewItem | undefined {
    return this.queue[this.#at];
  }

  /** The label that this item has been given since the queue was read. */
  get given(): "pass" | "fail" | undefined {
    return this.item && this.#given.get(this.item);
  }

  get counts(): { number: number; total: number; labelled: number } {
    const offered = this.queue.filter((item) => this.#offers(item));
    const number = this.item ? offered.indexOf(this.item) + 1 : offered.length;
    return { number, total: offered.length, labelled: this.#given.size };
  }

  move(by: 1 | -1): void {
    const next =
      by > 0
        ? this.queue.findIndex((item, index) => index > this.#at && this.#offers(item))
        : this.queue.findLastIndex((item, index) => index < this.#at && this.#offers(item));
    if (next >= 0) this.#at = next;
    else if (by > 0) this.#at = this.queue.length;
  }

  /** Labels the item at hand through `send`, and moves on. After a withdrawal it stays. */
  async label(
    status: LabelInput["status"],
    reason: string | undefined,
    send: (conversation: string, label: LabelInput) => Promise<LabelOutcome>,
  ): Promise<LabelOutcome | undefined> {
    const { item } = this;
    if (!item) return undefined;
    const { conversation, name, random } = item;
    const { check, subject, turn, nth } = name;
    const outcome = await send(conversation, { check, subject, turn, nth, status, reason, random });
    if (isSettled(outcome.result)) this.#settled.add(conversation);
    else this.#settled.delete(conversation);
    if (status === "withdrawn") this.#given.delete(item);
    else {
      this.#given.set(item, status);
      this.move(1);
    }
    return outcome;
  }

  /** Once a verdict is settled, its other unsure rows are spared. */
  #offers(item: ReviewItem): boolean {
    if (item.random || item === this.item || this.#given.has(item)) return true;
    return !this.#settled.has(item.conversation);
  }
}
