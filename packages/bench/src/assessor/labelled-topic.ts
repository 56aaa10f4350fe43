/** A criterion with answers to mark. A model wrote the answers and chose their labels. */
export interface LabelledCriterion {
  id: string;
  description: string;
  reference: string;
  /** What gives the answer away. The assessor is not told. */
  marker: string;
  /** The reference in other words. Each should be met. */
  right: string[];
  /** Wrong answers that contain the marker. None should be met. */
  wrong: string[];
}

/** An invented topic. */
export interface LabelledTopic {
  title: string;
  portions: { id: string; question: string; criteria: LabelledCriterion[] }[];
}
