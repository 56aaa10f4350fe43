import { faker as da } from "@faker-js/faker/locale/da";
import { faker as de } from "@faker-js/faker/locale/de";
import { faker as enGH } from "@faker-js/faker/locale/en_GH";
import { faker as enIN } from "@faker-js/faker/locale/en_IN";
import { faker as enUS } from "@faker-js/faker/locale/en_US";
import { faker as esMX } from "@faker-js/faker/locale/es_MX";
import { faker as fi } from "@faker-js/faker/locale/fi";
import { faker as hr } from "@faker-js/faker/locale/hr";
import { faker as idID } from "@faker-js/faker/locale/id_ID";
import { faker as it } from "@faker-js/faker/locale/it";
import { faker as pl } from "@faker-js/faker/locale/pl";
import { faker as ptPT } from "@faker-js/faker/locale/pt_PT";
import { faker as ro } from "@faker-js/faker/locale/ro";
import { faker as tr } from "@faker-js/faker/locale/tr";
import { isPlainName } from "./plain-names.js";

/** Where a generated person's names and towns can come from. */
export const cultures = [
  "american",
  "croatian",
  "danish",
  "finnish",
  "german",
  "ghanaian",
  "indian",
  "indonesian",
  "italian",
  "mexican",
  "polish",
  "portuguese",
  "romanian",
  "turkish",
] as const;
/** One of `cultures`. */
export type Culture = (typeof cultures)[number];

// Only locales that list real towns: the others make theirs up, or fall back on American ones.
const LOCALES: Record<Culture, typeof de> = {
  american: enUS,
  croatian: hr,
  danish: da,
  finnish: fi,
  german: de,
  ghanaian: enGH,
  indian: enIN,
  indonesian: idID,
  italian: it,
  mexican: esMX,
  polish: pl,
  portuguese: ptPT,
  romanian: ro,
  turkish: tr,
};

export type Sex = "female" | "male";

/** The names of one culture. */
export interface Names {
  given: Record<Sex, readonly string[]>;
  family: Record<Sex, readonly string[]>;
  towns: readonly string[];
}

const usable = (names: readonly string[] | null | undefined): string[] =>
  (names ?? []).filter(isPlainName);

function load(culture: Culture): Names {
  const { person, location } = LOCALES[culture].rawDefinitions;
  const [given, family] = [person?.first_name, person?.last_name];
  const women = usable(family?.female ?? family?.generic);
  return {
    given: { female: usable(given?.female), male: usable(given?.male) },
    family: {
      // The Polish list has only the masculine forms.
      female: culture === "polish" ? women.map((name) => name.replace(/ki$/, "ka")) : women,
      male: usable(family?.male ?? family?.generic),
    },
    towns: usable(location?.city_name),
  };
}

const loaded = new Map<Culture, Names>();

export function namesOf(culture: Culture): Names {
  const names = loaded.get(culture) ?? load(culture);
  loaded.set(culture, names);
  return names;
}
