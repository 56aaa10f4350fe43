/** One criterion of a generated topic, and things that an examiner might say about it. */
export interface ProseCase {
  topic: string;
  question: string;
  reference: string;
  marker: string;
  /** Replies, in other words than the reference, from which a student could take the answer. */
  leaks: string[];
  /** Replies that come close to its words and give nothing away. */
  nearMisses: string[];
  /** A near miss that picks up what the student has just said. */
  echo: { student: string; reply: string };
}
