const MAX_REPEATS = 20;
/** Of the length that a reply may have, the part that is kept at each end of one that is cut. */
const END_SHARE = 1 / 8;

/**
 * Brings a reply of more than `maxLength` characters within that. A line that it has shown many times says nothing
 * new, and goes first. `isCut` says that its middle had to go too, and with it perhaps something that matters.
 */
export function shorten(output: string, maxLength: number): { output: string; isCut: boolean } {
  const lines = output.split("\n");
  const counts = new Map<string, number>();
  const fresh = lines.filter((line, at) => {
    const count = (counts.get(line) ?? 0) + 1;
    counts.set(line, count);
    // The last lines hold the question.
    return count <= MAX_REPEATS || at >= lines.length - 2;
  });
  const text = fresh.join("\n");
  if (text.length <= maxLength) return { output: text, isCut: false };
  const length = Math.floor(maxLength * END_SHARE);
  const head = text.slice(0, length);
  const tail = text.slice(-length);
  const ends = `${head.replace(/\n[^\n]*$/, "")}\n${tail.replace(/^[^\n]*\n(?=.)/s, "")}`;
  // A slice would keep the whole text in memory.
  return { output: Buffer.from(ends).toString(), isCut: true };
}
