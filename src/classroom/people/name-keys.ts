/** An id without the ".0" that some programs put after every number. */
export function bareId(id: string): string {
  return id.replace(/^(\d+)\.0$/, "$1");
}

/** An id without its case, D2L's "#", or the leading zeros that a spreadsheet drops. */
export function looseId(id: string): string {
  return bareId(id)
    .toLowerCase()
    .replace(/^#?0*(?=.)/, "");
}

/** A name without its case, spaces and punctuation. */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/** A name without its accents either, starting from each of its words: Canvas writes Ada Example as "exampleada". */
export function looseNameKeys(name: string): string[] {
  const words = plainWords(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

/** Whether `written` is made of the words of `name`, in any order and perhaps run together. Middle names may be absent. */
export function isSamePerson(written: string, name: string): boolean {
  const [key = ""] = looseNameKeys(written);
  if (looseNameKeys(name).includes(key)) return true;
  const words = plainWords(name).sort((a, b) => b.length - a.length);
  let rest = key;
  let used = 0;
  for (const word of words) {
    if (rest.includes(word)) used++;
    rest = rest.replace(word, " ");
  }
  return rest.trim() === "" && used > 1;
}

/** Whether two full names have nothing in common. */
export function namesClash(one: string, other: string): boolean {
  const words = plainWords(one);
  const others = plainWords(other);
  return words.length > 1 && others.length > 1 && !words.some((word) => others.includes(word));
}

const MAX_WORDS = 20;

function plainWords(name: string): string[] {
  return wordsOf(name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")).slice(0, MAX_WORDS);
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
