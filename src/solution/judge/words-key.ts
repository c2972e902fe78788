/** Equal for lines that differ only in case, punctuation and digits. A line without words is like no other. */
export function wordsKey(said: string): string {
  const words = said.toLowerCase().replace(/[\p{P}\p{N}\s]/gu, "");
  return words || said.replace(/\p{N}+/gu, "0").trim();
}
