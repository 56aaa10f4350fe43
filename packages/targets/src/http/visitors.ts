import type { CookieJar } from "tough-cookie";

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

/** Keeps users apart, and each chat session apart from the user's others. */
export class Visitors {
  readonly #visitors = new Map<string, Visitor>();

  constructor(
    private readonly newJar: (() => CookieJar) | undefined,
    private readonly sharesCookies: boolean,
    /** False if the server issues session ids in its replies: ours must not go in their place. */
    private readonly namesSessions: boolean,
  ) {}

  /** What the login leaves, and every session of this user starts from. */
  login(userId: string): Visit {
    return this.#visitor(userId).login;
  }

  session(userId: string, sessionId: string): Visit {
    const visitor = this.#visitor(userId);
    const { values, cookies } = visitor.login;
    const visit = visitor.sessions.get(sessionId) ?? {
      values: { ...(this.namesSessions && { sessionId }), ...values },
      cookies: this.sharesCookies ? cookies : cookies?.cloneSync(),
    };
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

  #visitor(userId: string): Visitor {
    const visitor = this.#visitors.get(userId) ?? {
      login: { values: { userId }, cookies: this.newJar?.() },
      sessions: new Map(),
    };
    this.#visitors.set(userId, visitor);
    return visitor;
  }
}
