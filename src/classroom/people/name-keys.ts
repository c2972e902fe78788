/** An id without its case, D2L's "#", or the leading zeros that a spreadsheet drops. */
export function looseId(id: string): string {
  return id.toLowerCase().replace(/^#?0*(?=.)/, "");
}

/** A name without its case, spaces and punctuation. */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/** A name without its accents either, starting from each of its words: Canvas writes Ada Example as "exampleada". */
export function looseNameKeys(name: string): string[] {
  const words = wordsOf(name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")).slice(0, MAX_WORDS);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

const MAX_WORDS = 20;

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
