/** Anything shorter is a placeholder, such as a local server's "x", and would garble the text. */
const SHORTEST_SECRET = 4;
const LONGEST_QUOTE = 400;

const spellings = (secret: string): string[] => [
  secret,
  JSON.stringify(secret).slice(1, -1),
  JSON.stringify(secret).slice(1, -1).replaceAll("/", "\\/"),
  encodeURIComponent(Buffer.from(secret).toString()),
];

/** A run removes the same secrets from every string of every answer. */
const spelt = new WeakMap<readonly string[], { count: number; all: string[] }>();

function spellingsOf(secrets: readonly string[]): string[] {
  const known = spelt.get(secrets);
  if (known?.count === secrets.length) return known.all;
  const real = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const all = [...new Set(real.flatMap(spellings))].sort((a, b) => b.length - a.length);
  spelt.set(secrets, { count: secrets.length, all });
  return all;
}

/** Removes secrets from a text, also where they were escaped for JSON or a URL. */
export function redact(text: string, secrets: readonly string[]): string {
  return spellingsOf(secrets).reduce(
    (clean, secret) => clean.replaceAll(secret, "[redacted]"),
    text,
  );
}

/** A server's words as one short line. Secrets go first, or the cut could leave half of one. */
export function quote(text: string, secrets: readonly string[] = []): string {
  const line = redact(text, secrets)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

const CREDENTIAL =
  /auth(?!or(?!i[sz]))|key(?!word)|token|secret|passw|cookie|signature|credential|^sig$|^code$/i;

const decoded = (text: string): string => {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
};

/** The `Authorization` header that the user name and password in a URL stand for. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(`${decoded(username)}:${decoded(password)}`).toString("base64")}`;
}

/** The password that a `Basic` header encodes. */
function passwordIn(header: string): string[] {
  const encoded = /^basic (\S+)$/i.exec(header)?.[1] ?? "";
  return /^[^:]*:(.+)$/.exec(Buffer.from(encoded, "base64").toString())?.slice(1) ?? [];
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const KEY_PREFIX = /^[spr]k[-_].{8}/;
const BEFORE_KEY = /^(?:api[-_]?)?(?:key|token|secret)s?$/i;

/** A long run that keeps changing between digits and letters, or between cases, is nobody's name. */
const looksRandom = (run: string): boolean =>
  run.length >= 16 &&
  (/\d[a-z]+\d/i.test(run) || /\d{6}/.test(run) || /(?:[A-Z][a-z]?\d*){5}/.test(run));

/** The segments of a path that look like a key, as those of a webhook or a bot do. */
function keysInPath({ pathname }: URL): string[] {
  return pathname
    .split("/")
    .map(decoded)
    .filter(
      (segment, at, all) =>
        UUID.test(segment) ||
        KEY_PREFIX.test(segment) ||
        (BEFORE_KEY.test(all[at - 1] ?? "") && segment.length >= 8) ||
        segment.split(/[\W_]+/).some(looksRandom),
    );
}

/** The values in a URL, and in headers or other named fields, that look like credentials. */
export function credentialsIn(
  url: URL | undefined,
  fields: Readonly<Record<string, string>> = {},
): string[] {
  const named = [...Object.entries(fields), ...(url?.searchParams ?? [])]
    .filter(([name]) => CREDENTIAL.test(name) && !/^idempotency/i.test(name))
    .flatMap(([name, value]) =>
      /^cookie$/i.test(name)
        ? value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1))
        : [value],
    );
  const inUrl = url
    ? [decoded(url.password || url.username), basicAuthorization(url) ?? "", ...keysInPath(url)]
    : [];
  return [...named, ...named.flatMap(passwordIn), ...inUrl]
    .map((value) => value.replace(/^[a-z]+ /i, "").trim())
    .filter(Boolean);
}
