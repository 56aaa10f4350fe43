import type { CookieJar, SerializedCookie, SerializedCookieJar } from "tough-cookie";

/** What a browser would hold: cookies, and the values that the server has issued. */
export interface Visit {
  values: Record<string, unknown>;
  cookies?: CookieJar;
}

interface Visitor {
  login: Visit;
  sessions: Map<string, Visit>;
  latest?: Visit;
}

const nameOf = ({ key, domain, path }: SerializedCookie): string => `${key} ${domain} ${path}`;

/** Keeps users apart, and each chat session apart from the user's others. */
export class Visitors {
  readonly #visitors = new Map<string, Visitor>();

  constructor(
    private readonly newJar: ((saved?: SerializedCookieJar) => CookieJar) | undefined,
    private readonly sharesCookies: boolean,
    /** False if the server issues session ids in its replies: ours must not go in their place. */
    private readonly namesSessions: boolean,
  ) {}

  /** What the login leaves, and every session of this user starts from. */
  login(userId: string): Visit {
    const visitor = this.#visitor(userId);
    visitor.latest = undefined;
    return visitor.login;
  }

  session(userId: string, sessionId: string): Visit {
    const visitor = this.#visitor(userId);
    const visit = visitor.sessions.get(sessionId) ?? this.#newSession(visitor, sessionId);
    visitor.sessions.set(sessionId, visit);
    visitor.latest = visit;
    return visit;
  }

  /** For routes that are about the user, such as memory. */
  latest(userId: string): Visit {
    const visitor = this.#visitor(userId);
    return visitor.latest ?? visitor.login;
  }

  forget(userId: string): void {
    this.#visitors.delete(userId);
  }

  /** It has only what the login issued, but as last seen, since a server may rotate its tokens. */
  #newSession({ login, latest = login }: Visitor, sessionId: string): Visit {
    const renewed = Object.keys(login.values).map((name) => [
      name,
      latest.values[name] ?? login.values[name],
    ]);
    const values = { ...(this.namesSessions && { sessionId }), ...Object.fromEntries(renewed) };
    if (this.sharesCookies) return { values, cookies: login.cookies };
    const issued = login.cookies?.serializeSync()?.cookies.map(nameOf) ?? [];
    const saved = latest.cookies?.serializeSync();
    const cookies = saved?.cookies.filter((cookie) => issued.includes(nameOf(cookie))) ?? [];
    return { values, cookies: saved && this.newJar?.({ ...saved, cookies }) };
  }

  #visitor(userId: string): Visitor {
    const visitor = this.#visitors.get(userId) ?? {
      login: { values: { userId }, cookies: this.newJar?.() },
      sessions: new Map(),
    };
    this.#visitors.set(userId, visitor);
    return visitor;
  }
}
