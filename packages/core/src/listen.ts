import { InputError, messageOf } from "./errors.js";

/** What is needed of Node's HTTP server, which this package does not import. */
interface Server {
  listen(port: number, host: string, ready: () => void): unknown;
  once(event: "error", listener: (error: Error) => void): unknown;
  off(event: "error", listener: (error: Error) => void): unknown;
  address(): { port: number } | string | null;
  close(done: () => void): unknown;
  closeAllConnections(): void;
}

/** Starts a server, and gives its address and the way to stop it. */
export async function listen(
  server: Server,
  host: string,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, host, () => {
      // Left on, it would swallow the server's next error.
      server.off("error", reject);
      resolve();
    });
  }).catch((cause: unknown) => {
    const problem = `Cannot listen on ${host}, port ${port} (${messageOf(cause)}).`;
    throw new InputError(`${problem} Choose another port or host.`, { cause });
  });
  const address = server.address();
  const bound = typeof address === "object" && address ? address.port : port;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${bound}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
