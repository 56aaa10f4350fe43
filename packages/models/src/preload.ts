/** Loads the SDK and its transport, for a caller whose first call is timed. */
export async function preloadClient(): Promise<void> {
  await Promise.all([import("./sdk.js"), import("undici")]);
}
