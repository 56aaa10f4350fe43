/** How much each portion asks: two things (`easy`), three (`medium`), or three with more to work out (`hard`). */
export const difficulties = ["easy", "medium", "hard"] as const;
/** How much each portion asks. */
export type Difficulty = (typeof difficulties)[number];
