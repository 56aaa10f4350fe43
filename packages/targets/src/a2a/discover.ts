import { CallError } from "@doubleblind/core";
import { sendHttp } from "@doubleblind/models";
import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { below } from "../web-url.js";

/** Where an agent takes JSON-RPC, and in which version of A2A if its card says. */
export interface Agent {
  url: URL;
  version?: "1.0" | "0.3";
  /** Which of the agents behind this endpoint is meant. */
  tenant?: string;
}

const CARD = "/.well-known/agent-card.json";

const interfaceSchema = z.object({
  url: z.string().optional(),
  protocolVersion: z.string().optional(),
  protocolBinding: z.string().optional(),
  tenant: z.string().nullish(),
  transport: z.string().optional(),
  preferredTransport: z.string().optional(),
});

const cardSchema = interfaceSchema.extend({
  name: z.string(),
  supportedInterfaces: z.array(interfaceSchema).default([]),
  additionalInterfaces: z.array(interfaceSchema).default([]),
});

function agentOn(card: z.infer<typeof cardSchema>, named: URL): Agent {
  const offered = [...card.supportedInterfaces, card, ...card.additionalInterfaces].find(
    (entry) =>
      entry.url &&
      (entry.protocolBinding ?? entry.transport ?? entry.preferredTransport ?? "JSONRPC") ===
        "JSONRPC",
  );
  if (!offered?.url || !URL.canParse(offered.url, named.href)) {
    throw new CallError("The agent's card offers no JSON-RPC interface.", {
      kind: "permanent",
      undelivered: true,
    });
  }
  // Only the path is taken: cards often name 0.0.0.0, and keys go only to the host the user named.
  const url = new URL(named);
  url.pathname = new URL(offered.url, named).pathname;
  const version = offered.protocolVersion?.startsWith("1") ? "1.0" : "0.3";
  return { url, version, tenant: offered.tenant || undefined };
}

/** Reads the agent's card. Without one, the URL is taken for the endpoint itself. */
export async function discover(
  named: URL,
  request: {
    headers: Readonly<Record<string, string>>;
    signal: AbortSignal | undefined;
    secrets: readonly string[];
  },
): Promise<Agent> {
  const url = named.pathname.endsWith(".json") ? named : below(named, CARD);
  const headers = { "a2a-version": "1.0", ...request.headers };
  const response = await sendHttp({ ...request, headers, url, method: "GET" });
  if (!response.ok && (url === named || ![400, 404, 405].includes(response.status))) {
    throw await response.failure();
  }
  const card = cardSchema.safeParse(jsonOrText(await response.text())).data;
  return card && response.ok ? agentOn(card, named) : { url: named };
}
