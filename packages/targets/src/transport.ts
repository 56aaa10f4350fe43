import { sendHttp } from "@doubleblind/models";

/**
 * Loads the HTTP client ahead of the first message, whose latency would otherwise include it. The
 * request is aborted from the start, so nothing is sent.
 */
export async function loadTransport(url: URL): Promise<void> {
  await sendHttp({ url, method: "GET", signal: AbortSignal.abort() }).catch(() => {});
}
