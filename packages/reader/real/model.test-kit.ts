/** A folder or a name on the hub. Without it, the default model is downloaded. */
export const model = process.env.DOUBLEBLIND_READER || undefined;
