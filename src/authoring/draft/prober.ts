import type { Program } from "../../referee/program.js";
import { isBroken, Session } from "../../referee/session.js";
import { promptIn } from "../../solution/inputs.js";
import type { RecordedTurn } from "../../solution/recording.js";
import { plain, type SourceFacts } from "../source/literals.js";

/** A game up to a moment at which the solution waits. Each turn's `asks` names its question. */
export interface Sighting {
  /** With the same dice and the same lines, the moment comes again. */
  index: number;
  turns: readonly RecordedTurn[];
}

export interface PlayedGame extends Sighting {
  /** Why it crashed, hung or flooded, if it did. */
  problem: string | undefined;
}

export type Player = (question: string, turns: readonly RecordedTurn[]) => string | undefined;

/** Plays a solution whose questions are not yet known, and tells them apart by the words of its source. */
export class Prober {
  private readonly pieces: string[];
  /** Words that fill a gap in a prompt, such as a card's name. */
  private readonly data: ReadonlySet<string>;
  private readonly found = new Map<string, string[]>();

  constructor(
    private readonly program: Program,
    readonly facts: SourceFacts,
  ) {
    this.pieces = [...new Set(facts.literals.flatMap(({ pieces }) => pieces))].sort((a, b) => b.length - a.length);
    const data = facts.literals.filter(({ use, text }) => /listed|compared/.test(use) && !/ .* |[?:]/.test(text));
    this.data = new Set(data.flatMap(({ pieces }) => pieces));
  }

  async play(index: number, player: Player): Promise<PlayedGame> {
    const session = new Session(index, await this.program.start({ seed: 0, index, luck: [] }), this.program);
    const turns: RecordedTurn[] = [];
    for (;;) {
      const { typed, output, draws = [], state, problem } = session.last;
      // A second read with nothing printed belongs to the question before it, as it does in grading.
      const earlier = output.trim() === "" ? turns.at(-1)?.asks : undefined;
      const asks = session.waiting ? (earlier ?? this.questionIn(output)) : undefined;
      turns.push({ typed, output, draws, asks });
      const line = asks === undefined ? undefined : player(asks, turns);
      if (line === undefined) {
        return { index, turns, problem: isBroken(session.last) || state === "unsure" ? (problem ?? state) : undefined };
      }
      await session.type(line);
    }
  }

  /** The pieces of the source's literals that make up `output`, the longest first. Values and echoes drop out. */
  piecesIn(output: string): string[] {
    return [...new Set(output.split("\n", MAX_LINES).flatMap((line) => this.piecesInLine(line)))];
  }

  private piecesInLine(line: string): string[] {
    let rest = plain(line);
    const pieces =
      this.found.get(line) ??
      this.pieces.filter((piece) => {
        const at = wordsAt(rest, piece);
        if (at !== -1) rest = `${rest.slice(0, at)}\0${rest.slice(at + piece.length)}`;
        return at !== -1;
      });
    this.found.set(line, pieces);
    return pieces;
  }

  private questionIn(output: string): string {
    const pieces = this.piecesIn(promptIn(output));
    return pieces.filter((piece) => !this.data.has(piece)).join("\n");
  }
}

const MAX_LINES = 300;

/** Where `piece` stands in `text`, other than inside a word. A plural's s may follow it. */
function wordsAt(text: string, piece: string): number {
  for (let at = text.indexOf(piece); at !== -1; at = text.indexOf(piece, at + 1)) {
    const after = text.slice(at + piece.length, at + piece.length + 2);
    if (!/\p{L}/u.test(text[at - 1] ?? "") && !/^(?!s\b)\p{L}/u.test(after)) return at;
  }
  return -1;
}

export function outputAt({ turns }: Sighting): string {
  return turns.findLast(({ output }) => output.trim() !== "")?.output ?? "";
}
