import { COMMON_WORDS, SENSES } from "../english.js";

/** What a sentence says of a guess, a contest, an answer or a refused move, where its words leave no doubt. */
export type Sense = "go up" | "go down" | "win" | "lose" | "tie" | "right" | "wrong" | "used" | "no such";

const AXES: readonly (readonly Sense[])[] = [
  ["go up", "go down"],
  ["win", "lose", "tie"],
  ["right", "wrong"],
  ["used", "no such"],
];

const DIRECTIONS: readonly [Sense, RegExp][] = [
  ["go up", SENSES.tooLow],
  ["go down", SENSES.tooHigh],
  ["go up", SENSES.goUp],
  ["go down", SENSES.goDown],
];

export function senseOf(sentence: string): Sense | undefined {
  const text = sentence.toLowerCase();
  const direction = DIRECTIONS.find(([, cue]) => cue.test(text))?.[0];
  if (SENSES.wrong.test(text) && direction === undefined) return "wrong";
  if (SENSES.used.test(text) !== SENSES.noSuch.test(text)) return SENSES.used.test(text) ? "used" : "no such";
  if (SENSES.hedged.test(text.replace(SENSES.leadingNo, "")) || text.endsWith("?")) return undefined;
  const senses = new Set<Sense | undefined>(direction && [direction]);
  for (const { 1: won, index } of text.matchAll(SENSES.result)) {
    const before = text.slice(0, index);
    const isMine = SENSES.player.test(before);
    senses.add(isMine || SENSES.opponent.test(before) ? (isMine === (won !== undefined) ? "win" : "lose") : undefined);
  }
  if (SENSES.tie.test(text)) senses.add("tie");
  if (SENSES.right.test(text)) senses.add("right");
  return senses.size === 1 ? [...senses][0] : undefined;
}

/** The result of a sentence that tells nothing else. "You lose" and "The computer wins" then say the same. */
export function plainResultOf(sentence: string): Sense | undefined {
  const words = sentence.toLowerCase().match(/\p{L}+|\d/gu) ?? [];
  const isPlain = (word: string): boolean =>
    COMMON_WORDS.has(word) || sideOf(word) !== undefined || word.search(SENSES.result) === 0;
  return words.every(isPlain) ? senseOf(sentence) : undefined;
}

export type Side = "player" | "opponent";

/** Whose roll or hand a sentence tells of, where it names only one of the two sides. */
export function sideOf(sentence: string): Side | undefined {
  const text = sentence.toLowerCase();
  const isPlayers = SENSES.ofPlayer.test(text);
  return isPlayers === SENSES.ofOpponent.test(text) ? undefined : isPlayers ? "player" : "opponent";
}

export function areOpposed(one: Sense | undefined, other: Sense | undefined): boolean {
  return one !== other && AXES.some((axis) => axis.includes(one as Sense) && axis.includes(other as Sense));
}

export function isRefusal(sentence: string): boolean {
  return [SENSES.refusal, SENSES.used, SENSES.noSuch].some((cue) => cue.test(sentence.toLowerCase()));
}

/** False for a word that any console program might print. */
export function isTelling(word: string): boolean {
  return word.length > 1 && !COMMON_WORDS.has(word);
}
