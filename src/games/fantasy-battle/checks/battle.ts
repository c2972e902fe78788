import type { Messages } from "../../../engine/messages.js";
import type { Referee } from "../../../referee/referee.js";
import { SentenceReader } from "../../../referee/sentences.js";
import type { Exchange, Session } from "../../../referee/session.js";
import type { Species } from "../damage.js";
import { END_OF_ROSTER } from "../rules.js";
import type { BattleRules } from "../settings.js";

export type BattleReferee = Referee<BattleRules>;
export type Action = "attack" | "pass" | "quit";

export interface Entrant {
  name: string;
  species: Species;
  /** From the name being typed to the next question. */
  exchanges: Exchange[];
  /** What was typed for the species, if it was asked for. */
  letter: string | undefined;
  refused: boolean;
}

export interface Turn {
  /** The output that asked for this move. */
  prompt: Exchange[];
  action: Action;
  letter: string;
  /** True when the letter is in the case that other moves do not use. */
  flipped: boolean;
  target: string | undefined;
  exchanges: Exchange[];
  /** What the program would not take, if anything. */
  refused: "action" | "target" | undefined;
}

export interface Battle {
  session: Session;
  opening: Exchange[];
  entrants: Entrant[];
  /** From "quit" to the first turn's question. Empty when the battle began by itself, or never did. */
  start: Exchange[];
  /** How many were meant to join. */
  planned: number;
  turns: Turn[];
}

/** Made-up words: none is part of another or of a message, and they are not in alphabetical order. */
export const NAMES: readonly string[] = ["ok", "ix", "un", "ev"].flatMap((ending) =>
  ["Vrad", "Durg", "Zelk", "Korv", "Tazm", "Grib", "Nulv", "Jask"].map((stem) => stem + ending),
);

const SPECIES_WORD = /^(?:balrog|cyberdemon|cyber|demon|elf|human|null|none|[bceh])$/;

/** "quit" is read as a name, so that it is seen if it joins the game. */
export function battleReader(messages: Messages, names: readonly string[] = NAMES): SentenceReader {
  const sample = names[0] ?? "";
  const samples = { name: sample, attacker: sample, target: sample, species: "Elf" };
  return new SentenceReader(messages, {
    names: [...names, END_OF_ROSTER],
    unmistakable: (name) => NAMES.includes(name),
    tags: SPECIES_WORD,
    samples,
  });
}

/** What was printed once the move was complete. */
export function resultOf({ action, exchanges }: Turn): Exchange[] {
  return action === "attack" && exchanges.length > 1 ? exchanges.slice(1) : exchanges;
}
