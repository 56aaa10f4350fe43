import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";

/** Readies a user at the target. */
export async function openUser(journal: Journal, gateway: Gateway, userId: string): Promise<void> {
  const { target } = gateway;
  if (!target.openUser) return;
  await journal.commit();
  await gateway.call(async (signal) => target.openUser?.({ userId, signal }));
}

/** Best effort: the conversation is safe in the log whether or not the target tidies up. */
export async function closeUser(journal: Journal, gateway: Gateway, userId: string): Promise<void> {
  const { target } = gateway;
  if (!target.closeUser) return;
  await journal.commit();
  await gateway
    .call(async (signal) => target.closeUser?.({ userId, signal }), false)
    .catch(() => {});
}

/** A new user in the state behind a snapshot. Nothing if the target cannot restore it. */
export async function openCopy(
  journal: Journal,
  gateway: Gateway,
  snapshot: string,
): Promise<string | undefined> {
  const { target } = gateway;
  if (!target.restore) return undefined;
  const userId = gateway.newId();
  await journal.commit();
  await openUser(journal, gateway, userId);
  if (await gateway.call(async (signal) => target.restore?.({ userId, snapshot, signal })))
    return userId;
  await closeUser(journal, gateway, userId);
  return undefined;
}
