import type { Clause } from "../../referee/read/clauses.js";
import { senseOf } from "../../referee/read/sense.js";
import { groupBy } from "../../statistics/tally.js";
import type { Message } from "../script.js";
import { add, type Meeting } from "./hearing.js";

const NEARLY_ALL = 0.75;

/** In how many turns one of the program's wordings came. */
export interface Use {
  wording: string;
  example: Clause;
  count: number;
  /** As its question, and as its game ended. */
  asked: number;
  atEnd: number;
  /** With each of the solution's messages. */
  together: Map<Message, number>;
}

/** Counts when a program's wordings come, beside the solution's messages. */
export class WordingCounts {
  readonly uses = new Map<string, Use>();
  /** In how many turns each message was due. */
  readonly due = new Map<Message, number>();
  readonly turns: number = 0;
  private readonly ends: number = 0;

  constructor(meetings: readonly [Meeting, number][]) {
    for (const [{ due, said, question, asks }, times] of meetings) {
      this.turns += times;
      if (asks === undefined) this.ends += times;
      for (const message of due.messages.keys()) add(this.due, message, times);
      for (const [wording, example] of said.wordings) {
        const use = this.uses.get(wording) ?? { wording, example, count: 0, asked: 0, atEnd: 0, together: new Map() };
        this.uses.set(wording, use);
        use.count += times;
        if (asks === undefined) use.atEnd += times;
        if (example.form === question || (example.text.endsWith("?") && example.line === said.clauses.at(-1)?.line))
          use.asked += times;
        for (const message of due.messages.keys()) add(use.together, message, times);
      }
    }
  }

  /** From 0 to 1: how nearly the two come in the same turns. */
  overlap({ count, together }: Use, message: Message): number {
    const both = together.get(message) ?? 0;
    return both / (count + (this.due.get(message) ?? 0) - both);
  }

  /** The sentence, with three or more names in it, that is behind nearly all the events that a wording comes with. */
  formServedBy({ together }: Use): string | undefined {
    const events = [...together].filter(([{ kind }]) => kind === "event");
    const timesOf = (some: typeof events): number => some.reduce((sum, [, times]) => sum + times, 0);
    const forms = [...groupBy(events, ([{ form }]) => form)];
    return forms.find(([, own]) => own.length > 2 && timesOf(own) >= NEARLY_ALL * timesOf(events))?.[0];
  }

  /** True for words that end every game, and tell nothing of it. */
  isFarewell({ count, atEnd, example }: Use): boolean {
    return count === this.ends && atEnd === this.ends && !senseOf(example.text) && example.values.length === 0;
  }

  /** True where a message's own words never come with it, and are not simply swapped with another event's. */
  isOutOfPlace(message: Message): boolean {
    const others = [...(this.uses.get(message.id)?.together.keys() ?? [])];
    const isSwapped = ({ id, kind }: Message): boolean =>
      kind === "event" && this.uses.get(id)?.together.has(message) === true;
    return !others.includes(message) && !others.some(isSwapped);
  }
}
