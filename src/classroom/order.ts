/** Sorts text alike on every machine, with numbers by value: s2 before s10. */
export function compareText(a: string, b: string): number {
  return compareCodes(padded(a), padded(b)) || compareCodes(a, b);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return compareText(a.id, b.id);
}

function padded(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

function compareCodes(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
