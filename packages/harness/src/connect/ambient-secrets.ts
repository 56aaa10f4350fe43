type Environment = Readonly<Record<string, string | undefined>>;

const NAMED_AS_KEY = /(?:KEY|TOKEN|SECRET|PASSWORD)$/i;
/** Long, in one piece and no path, so that removing it cannot mangle a reply. */
const SHAPED_AS_KEY = /^(?![/~.])\S{16,}$/;

/** Keys that nobody named to us, but that a target may read for itself and then echo in an error. */
export function ambientSecrets(...environments: readonly Environment[]): string[] {
  return environments
    .flatMap((env) => Object.entries(env))
    .flatMap(([name, value = ""]) =>
      NAMED_AS_KEY.test(name) && SHAPED_AS_KEY.test(value.trim()) ? value.trim() : [],
    );
}
