import { type HttpResponse, sendHttp } from "@doubleblind/models";

/** Posts JSON, and throws unless the answer is a success. */
export async function postJson(
  url: URL,
  body: unknown,
  request: {
    headers: Readonly<Record<string, string>>;
    signal: AbortSignal | undefined;
    secrets: readonly string[];
  },
): Promise<HttpResponse> {
  const headers = { "content-type": "application/json", ...request.headers };
  const response = await sendHttp({
    ...request,
    url,
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw await response.failure();
  return response;
}
