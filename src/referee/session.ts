import { stripVTControlCharacters } from "node:util";
import type { Luck, Program, Reply } from "./program.js";

/** One typed line and all that the program printed before it asked again. */
export interface Exchange extends Reply {
  session: Session;
  position: number;
  /** Undefined for the opening. */
  typed: string | undefined;
}

/** Where something was printed: a line of an exchange's output, or its end. */
export interface Place {
  exchange: Exchange;
  line?: string | undefined;
  /** How many equal lines of the exchange come before it. */
  repeats?: number | undefined;
}

/** One game with a student's program. */
export class Session {
  readonly exchanges: Exchange[] = [];
  /** Set once we have typed something that may not be legal play. A crash is then not the student's fault. */
  trial = false;
  /** The check that this game's crash or hang is charged to, in place of `runs`. */
  blame: string | undefined;
  /** The assignment's own messages, which outrank any English cue. */
  messages: readonly string[] = [];

  constructor(
    public index: number,
    opening: Reply,
    private readonly program?: Pick<Program, "type">,
  ) {
    this.record(undefined, opening);
  }

  get opening(): Exchange {
    return this.exchanges[0] as Exchange;
  }

  get last(): Exchange {
    return endOf(this);
  }

  get waiting(): boolean {
    return this.last.state === "waiting";
  }

  /** Types a line. Once the program has stopped, nothing is typed and the last exchange comes back. */
  async type(line: string, luck?: Luck): Promise<Exchange> {
    return this.waiting && this.program ? this.record(line, await this.program.type(line, luck)) : this.last;
  }

  record(typed: string | undefined, reply: Reply): Exchange {
    const output = reply.output.includes("\x1b") ? stripVTControlCharacters(reply.output) : reply.output;
    const { state, problem, thrown, typedTwice, draws } = reply;
    const position = this.exchanges.length;
    const exchange = { session: this, position, typed, output, state, problem, thrown, typedTwice, draws };
    this.exchanges.push(exchange);
    return exchange;
  }
}

/** The last exchange of a turn, or of any other stretch of a game. */
export function endOf(stretch: readonly Exchange[] | { exchanges: readonly Exchange[] }): Exchange {
  return ("exchanges" in stretch ? stretch.exchanges : stretch).at(-1) as Exchange;
}

/** Crashed, hung or flooded. */
export function isBroken({ state }: Reply): boolean {
  return state === "crashed" || state === "hung" || state === "flooded";
}

/** The game as a terminal showed it, up to the end of `place`'s exchange, and which line is `place`. */
export function transcriptTo(place: Place): { lines: string[]; marked: number } {
  let text = "";
  let first = 0;
  for (const exchange of place.exchange.session.exchanges.slice(0, place.exchange.position + 1)) {
    if (exchange.typed !== undefined) text += `${exchange.typed}\n`.repeat(exchange.typedTwice ? 2 : 1);
    if (exchange === place.exchange) first = text.split("\n").length - 1;
    text += exchange.output;
  }
  const lines = text.replace(/\n$/, "").split("\n");
  const own = place.exchange.output.trimEnd().split("\n");
  const wanted = place.line?.trim() || place.exchange.thrown || "\0";
  const equal = [...own.keys()].filter((at) => own[at]?.trim() === wanted);
  const whole = equal[place.repeats ?? 0] ?? equal[0] ?? -1;
  const found = whole === -1 ? own.findIndex((line) => line.includes(wanted)) : whole;
  const offset = found === -1 ? own.length - 1 : found;
  return { lines, marked: Math.min(first + offset, lines.length - 1) };
}
