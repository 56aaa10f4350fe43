// A chat route on the Vercel AI SDK, with the commonest kind of memory: each user's last few messages.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { convertToModelMessages, streamText } from "ai";

const SYSTEM =
  "You are a friendly assistant. Reply in one short sentence. If you do not know, say so.";

export function createChatServer({ baseUrl, name, exchanges = 6 }) {
  const model = createOpenAICompatible({ name: "local", baseURL: baseUrl })(name);
  const windows = new Map();

  return createServer(async (request, response) => {
    const { userId, messages } = await json(request);
    const earlier = windows.get(userId) ?? [];
    const prompt = [...earlier, ...(await convertToModelMessages(messages.slice(-1)))];
    streamText({
      model,
      system: SYSTEM,
      messages: prompt,
      maxOutputTokens: 40,
      temperature: 0,
      onFinish({ text }) {
        const all = [...prompt, { role: "assistant", content: text }];
        windows.set(userId, all.slice(-2 * exchanges));
      },
    }).pipeUIMessageStreamToResponse(response);
  });
}
