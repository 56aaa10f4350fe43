/** What is lost without each route that may answer 404. */
const LOSSES = {
  memory: "the memory checks are skipped",
  search: "memory-relevance is skipped",
  closeUser: "test users are not removed",
};

/** A route that may answer 404. */
export type LookUpRoute = keyof typeof LOSSES;

/** An app may answer 404 for a user it does not know yet, so only a route that never answers is wrong. */
export class UnfoundRoutes {
  readonly #answered = new Set<LookUpRoute>();
  readonly #failures = new Map<LookUpRoute, string>();

  answered(route: LookUpRoute): void {
    this.#answered.add(route);
    this.#failures.delete(route);
  }

  hasAnswered(route: LookUpRoute): boolean {
    return this.#answered.has(route);
  }

  missed(route: LookUpRoute, how: string, failure: string): void {
    const warning = `The target file's ${route} route has only ever answered ${how}, so ${LOSSES[route]}. ${failure} Check ${route}.url.`;
    if (!this.#answered.has(route)) this.#failures.set(route, warning);
  }

  warnings(): string[] {
    return [...this.#failures.values()];
  }
}
