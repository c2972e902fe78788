import { Info } from "luxon";

const LANGUAGES =
  "ar bg ca cs cy da de de-AT el es et fi fr fr-CA ga he hi hr hu id is it lt lv ms nb nl pl pt ro ru sk sl sr-Latn sv tr uk";

const spellings = new Map<string, string[][]>();

/** The month, from 1, that a name or its start means. Nothing if it means different months in different languages. */
export function monthNamed(word: string): number | undefined {
  const key = plain(word);
  if (key.length < 3) return undefined;
  // The other languages take a tenth of a second to load.
  for (const locales of [["en"], LANGUAGES.split(" ")]) {
    const monthsWhere = (fits: (name: string) => boolean): number[] =>
      locales.flatMap((locale) => spellingsIn(locale).flatMap((names, at) => (names.some(fits) ? at + 1 : [])));
    const exact = monthsWhere((name) => name === key);
    const months = exact.length > 0 ? exact : monthsWhere((name) => name.startsWith(key));
    if (months.length > 0) return new Set(months).size === 1 ? months[0] : undefined;
  }
  return undefined;
}

/** For each month: long and short, and as it is inflected in a date. */
function spellingsIn(locale: string): string[][] {
  const known = spellings.get(locale);
  if (known !== undefined) return known;
  const options = { locale, outputCalendar: "gregory" } as const;
  const lists = [Info.months("long", options), Info.monthsFormat("long", options), Info.months("short", options)];
  const months = Array.from({ length: 12 }, (_, at) =>
    lists.map((list) => plain(list[at]?.replace(/^(?:de |d’)/, "") ?? "")),
  );
  spellings.set(locale, months);
  return months;
}

function plain(word: string): string {
  return word.toLowerCase().normalize("NFKD").replace(/\P{L}/gu, "");
}
