import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import { tailOf } from "../../../referee/converse/menus.js";
import { OFFERS, SPECIES_WORD } from "../../../referee/english.js";
import { SentenceReader } from "../../../referee/read/sentences.js";
import type { Referee } from "../../../referee/referee.js";
import type { Exchange } from "../../../referee/session.js";
import type { Species } from "../damage.js";
import { END_OF_ROSTER } from "../rules.js";
import type { BattleRules } from "../settings.js";

export type BattleReferee = Referee<BattleRules>;
export type Action = "attack" | "pass" | "quit";

/** From the name being typed to the next question. */
export interface Entrant extends Heard {
  name: string;
  species: Species;
  /** What was typed for the species, if it was asked for. */
  letter: string | undefined;
  refused?: boolean;
}

export interface Turn extends Heard {
  action: Action;
  letter: string;
  /** True when the letter is in the case that other moves do not use. */
  flipped?: boolean;
  target: string | undefined;
  /** What the program would not take, if anything. */
  refused?: "action" | "target" | undefined;
}

export interface Battle {
  opening: Heard;
  entrants: Entrant[];
  /** From "quit" to the first turn's question. Undefined when the battle began by itself, or never did. */
  start?: Heard;
  /** True when the program took no more players, and began the battle unasked. */
  isFull?: boolean;
  /** True for a line-up that is there to test the roster alone. */
  isUnusual?: boolean;
  turns: Turn[];
}

/** Made-up words: none is part of another or of a message, and they are not in alphabetical order. */
export const NAMES: readonly string[] = ["ok", "ix", "un", "ev"].flatMap((ending) =>
  ["Vrad", "Durg", "Zelk", "Korv", "Tazm", "Grib", "Nulv", "Jask"].map((stem) => stem + ending),
);
/** A larger game is all passes, so one round shows everybody who is in it. */
export const MOST_IN_A_BRAWL = 8;

/** "quit" is read as a name, so that it is seen if it joins the game. */
export function battleReader(messages: BattleReferee["messages"], names = NAMES): SentenceReader {
  const [name = ""] = names;
  const samples = { name, attacker: name, target: name, species: "Elf" };
  const stopWord = END_OF_ROSTER;
  const unmistakable = (one: string): boolean => NAMES.includes(one);
  return new SentenceReader(messages, {
    names: [...names, stopWord],
    stopWord,
    unmistakable,
    tags: SPECIES_WORD,
    samples,
  });
}

/** What was printed while the move was being made, and what came once it was complete. */
export function partsOf({ action, exchanges }: Turn): [asking: Exchange[], result: Exchange[]] {
  const cut = Number(action === "attack" && exchanges.length > 1);
  return [exchanges.slice(0, cut), exchanges.slice(cut)];
}

export function hasActionMenu(exchange: Exchange): boolean {
  const tail = tailOf(exchange, 7);
  return OFFERS.actions.every((action) => action.test(tail));
}

/** "an Elf". */
export function withArticle(word: string): string {
  return `${/^[aE]/.test(word) ? "an" : "a"} ${word}`;
}
