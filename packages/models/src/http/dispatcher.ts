import type { Dispatcher } from "undici";

type Environment = Readonly<Record<string, string | undefined>>;

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

function isExempt(url: URL, list: string): boolean {
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const names = [`.${url.hostname}`, `.${url.hostname}:${port}`];
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .some(
      (entry) =>
        entry === "*" || names.some((name) => name.endsWith(`.${entry.replace(/^\*?\./, "")}`)),
    );
}

/** The proxy that the usual variables name for a URL. This machine is always reached directly. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  if (LOOPBACK.test(url.hostname)) return undefined;
  const read = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const proxy = read(url.protocol === "https:" ? "https_proxy" : "http_proxy");
  if (!proxy || isExempt(url, read("no_proxy") ?? "")) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

const dispatchers = new Map<string | undefined, Promise<Dispatcher>>();

/** A pool of kept-alive connections, one for each proxy. Idle ones do not hold the process open. */
export function dispatcherFor(proxy: string | undefined): Promise<Dispatcher> {
  const dispatcher =
    dispatchers.get(proxy) ??
    import("undici").then(({ Agent, ProxyAgent }) =>
      // Plain HTTP is forwarded, since proxies commonly allow a tunnel only to port 443.
      proxy ? new ProxyAgent({ uri: proxy, proxyTunnel: false }) : new Agent(),
    );
  dispatchers.set(proxy, dispatcher);
  return dispatcher;
}
