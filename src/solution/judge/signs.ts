import type { Clause } from "../../referee/read/clauses.js";
import { senseOf } from "../../referee/read/sense.js";
import { bestBy, countBy } from "../../statistics/tally.js";
import { hasFacts, type Message, type Script } from "../script.js";
import { MAX_WORDINGS } from "../slots.js";
import type { Standard } from "../standard.js";
import { amountOf, mayHaveAmount } from "./amounts.js";
import { type Contradiction, contradictionOf, isWordingOf } from "./contradictions.js";
import type { Meeting } from "./hearing.js";
import { sharedWords } from "./likeness.js";
import { type Use, WordingCounts } from "./wording-counts.js";

/** One of the program's wordings, as a sign that it says one of the solution's messages. */
export interface Sign {
  wording: string;
  example: Clause;
  /** The share of its turns that have the message. */
  precision: number;
  /** The share of the message's turns that have it. */
  reach: number;
  isSameWording: boolean;
  /** True where it serves for a sentence with any name in it, as "Book lent." does for "You borrowed" and each title. */
  isOfForm?: boolean;
  says?: Contradiction | undefined;
}

/** A number that has come with a message so often, and with nothing else, names what it is about. */
const LEAST_NAMED = 10;
const LEAST_PRECISION = 0.3;
/** A wording is a sign only of the messages that it goes with nearly as well as with any. */
const NEARLY_BEST = 0.6;

export function areRivals(one: Message, other: Message): boolean {
  return one !== other && !one.company.has(other.id) && [...one.follows].some((context) => other.follows.has(context));
}

/** From 0 to 1: how nearly a wording and a message come in the same turns. */
export function strengthOf({ precision, reach }: Sign): number {
  return precision * reach;
}

/** Learns which of a program's wordings stand for each of the solution's messages, from when they come. */
export class Signs {
  private readonly script: Script;
  private readonly signs = new Map<Message, Sign[]>();
  private readonly counts: WordingCounts;
  private readonly rivals = new Map<Message, Message[]>();
  private readonly meant = new Set<string>();

  constructor(
    private readonly standard: Pick<Standard, "script" | "luck">,
    meetings: readonly [Meeting, number][],
    private readonly showsFacts: (form: string) => boolean,
  ) {
    this.script = standard.script;
    this.counts = new WordingCounts(meetings);
    const { uses, due } = this.counts;
    const variety = countBy(
      [...uses.values()].filter(({ wording }) => amountOf(wording) === undefined),
      ({ example }) => example.form,
    );
    for (const use of uses.values()) {
      const { wording, count, together } = use;
      const { form } = use.example;
      const isData = wording !== form && (variety.get(form) ?? 0) > 2 * MAX_WORDINGS;
      // An amount that never changes tells no more than its form.
      const isIdle = amountOf(wording) !== undefined && (count === uses.get(form)?.count || this.hasOwnValues(form));
      if (together.size > 0 && !isData && !isIdle) this.learn(use);
    }
    // A message's own words are its sign even where they never come with it.
    for (const message of due.keys()) {
      const example = uses.get(message.id)?.example;
      const isKnown = this.of(message).some(({ wording }) => wording === message.id);
      if (example !== undefined && !isKnown && !this.isBorrowed(message))
        this.add(message, { wording: message.id, example, precision: 0, reach: 0, isSameWording: true });
    }
  }

  of(message: Message): readonly Sign[] {
    return this.signs.get(message) ?? [];
  }

  /** The wording with which the program usually says `message`. */
  mainOf(message: Message, among = this.of(message)): Sign | undefined {
    const fit = ({ precision, reach, isSameWording: isSame, example }: Sign): number =>
      precision * reach +
      Number(isSame) +
      (example.values.length === message.example.values.length ? 0.02 : 0) +
      (senseOf(example.text) !== undefined && senseOf(example.text) === senseOf(message.example.text) ? 0.05 : 0);
    return bestBy(
      among.filter(({ says }) => says === undefined),
      fit,
    );
  }

  /** False for a wording that goes with none of the solution's messages, and so may say something that we missed. */
  isUnderstood({ form, literal }: Clause): boolean {
    return (
      this.meant.has(form) ||
      this.meant.has(literal) ||
      this.script.messages.has(form) ||
      this.script.messages.has(literal)
    );
  }

  /** Makes a wording a sign of each message that it goes with well enough. */
  private learn(use: Use): void {
    const { counts } = this;
    const { wording, example, count, together } = use;
    const isForm = wording === example.form;
    const amount = amountOf(wording);
    const overlap = (message: Message): number => counts.overlap(use, message);
    const messages = [...together.keys()];
    const best = Math.max(...messages.map(overlap));
    // What comes whatever happens explains only a wording that always comes with it.
    const explaining = messages.filter((message) => message.kind === "event" || overlap(message) > 0.98);
    const explained = Math.max(Number(counts.isFarewell(use)), ...explaining.map(overlap));
    const served = counts.formServedBy(use);
    if (best >= 0.8) this.meant.add(wording);
    for (const [message, both] of together) {
      const total = counts.due.get(message) ?? 0;
      const precision = both / count;
      const reach = both / total;
      const isName = precision === 1 && reach === 1 && total >= LEAST_NAMED;
      const isAmount = (reach >= 0.5 || precision === 1) && mayHaveAmount(message, this.rivalsOf(message), amount);
      if (amount !== undefined && !isName && !isAmount) continue;
      const isSame = amount === undefined && isWordingOf(this.script, message, wording);
      const isNearBest = overlap(message) >= NEARLY_BEST * best;
      const isSelective = (count - both) / Math.max(1, counts.turns - total) <= 0.75 * reach;
      const isExplained =
        explained >= 0.9 && overlap(message) < explained && (explained === 1 || !sharedWords(wording, message.id));
      // A line that is there to show a value goes with many an event by chance.
      const isBusy = amount === undefined && this.showsFacts(example.form) && (!isForm || !hasFacts(message));
      if (isBusy && !isForm && !isSame && reach < LEAST_PRECISION) continue;
      // Another fault may keep it from some of the message's turns.
      const isOfForm = reach > 0.5 && message.form === served;
      const isLoose =
        (isOfForm || (precision >= (isBusy ? 0.8 : LEAST_PRECISION) && isNearBest && isSelective && !isExplained)) &&
        use.asked < count;
      if (!(isSame || isLoose || (precision === 1 && (isForm || isNearBest)))) continue;
      const others = [...this.rivalsOf(message), ...(precision === 1 ? this.otherFacesOf(message) : [])];
      const rivals = others.filter((rival) => !(rival.id === wording && this.isBorrowed(rival)));
      const says = isSame && wording === message.id ? undefined : contradictionOf(use, message, rivals, this.standard);
      this.add(message, { wording, example, precision, reach, isSameWording: isSame, isOfForm, says });
      if (message.kind === "event" && says === undefined && (precision > 0.9 || isSame)) this.meant.add(wording);
    }
  }

  /** "Heads" and "Tails" share the turns that toss many times, and so are no rivals, but neither can stand for the other. */
  private otherFacesOf(message: Message): Message[] {
    const sitesOf = ({ id }: Message): string[] => this.standard.luck.get(id)?.map(({ site }) => site) ?? [];
    const own = sitesOf(message);
    return [...this.script.messages.values()].filter(
      (other) => other !== message && !hasFacts(other) && sitesOf(other).some((site) => own.includes(site)),
    );
  }

  private add(message: Message, sign: Sign): void {
    this.signs.set(message, [...this.of(message), sign]);
  }

  /** The program's "Rented: 2" may count the bikes that are out, where the solution's tells of a rental. */
  private isBorrowed(message: Message): boolean {
    return this.showsFacts(message.id) && this.counts.isOutOfPlace(message);
  }

  /** True for a form of the solution's whose numbers vary, and so are no amounts. */
  private hasOwnValues(form: string): boolean {
    return this.script.messages.get(form)?.slots.some(({ kind }) => kind !== "fixed") ?? false;
  }

  rivalsOf(message: Message): readonly Message[] {
    const rivals =
      this.rivals.get(message) ??
      [...this.script.messages.values()].filter((other) => other.kind === "event" && areRivals(message, other));
    this.rivals.set(message, rivals);
    return rivals;
  }
}
