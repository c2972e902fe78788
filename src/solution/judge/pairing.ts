import { BLANK } from "../../referee/read/clauses.js";
import { isBroken } from "../../referee/session.js";
import { commonest, countBy, shareOf } from "../../statistics/tally.js";
import { Decoration } from "../decoration.js";
import type { Played } from "../follow.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import type { Standard } from "../standard.js";
import { amountOf } from "./amounts.js";
import { add, type Heard, type Hearing, inner, type Meeting, tallied } from "./hearing.js";
import { runWordsIn } from "./judge-runs.js";
import { Partners } from "./partners.js";
import { type Sign, Signs } from "./signs.js";

const LEAST_ASKED = 10;
const LEAST_SEEN = 3;

/** What a program's words and numbers mean, in the solution's terms. */
export class Pairing {
  readonly signs: Signs;
  readonly partners: Partners;
  readonly tolerance: number;
  readonly luck: Standard["luck"];
  /** By wording: the events that the program has no better way of saying. */
  readonly needed = new Map<string, { message: Message; sign: Sign }[]>();
  /** True where it uses the solution's own words nearly throughout. */
  readonly keepsToWords: boolean;
  readonly decoration: Decoration;
  readonly runWords: ReadonlySet<string>;
  private readonly questions = new Map<string, Map<string, number>>();
  /** The solution's question that each of the program's stands for. */
  private readonly meanings = new Map<string, string | undefined>();
  private readonly timesDue = new Map<string, number>();
  /** By the solution's question: the program's words for it when it is not asked again. */
  private readonly firstAsked = new Map<string, Map<string, number>>();
  private readonly openings: readonly Heard[];

  /** The `spoiled` ones among `meetings` have a wrong value, from which other wrong lines may follow. */
  constructor(
    readonly standard: Standard,
    readonly hearing: Hearing,
    meetings: readonly Meeting[],
    spoiled: ReadonlySet<Meeting>,
  ) {
    const counted = tallied(meetings);
    this.openings = [...new Set(meetings.flatMap(({ at, said }) => (at === 0 ? said : [])))];
    const drawn = standard.script.drawings.areDue ? counted : [];
    this.decoration = new Decoration(drawn.map(([{ said, asks }]) => ({ output: said.output, asks })));
    this.runWords = runWordsIn(standard, meetings);
    this.tolerance = standard.tolerance;
    this.luck = standard.luck;
    this.partners = new Partners(standard.script, counted, this.tolerance);
    const sound = spoiled.size === 0 ? counted : tallied(withoutSpoiled(meetings, spoiled));
    this.signs = new Signs(standard, sound, (form) => this.partners.showsFacts(form));
    const met = [...new Set(counted.flatMap(([{ due }]) => [...due.messages.keys()]))].filter(
      ({ kind }) => kind !== "optional",
    );
    this.keepsToWords = shareOf(met, (message) => this.signs.of(message).some((sign) => sign.isSameWording)) >= 0.7;
    for (const message of met.filter(({ kind }) => kind === "event")) {
      const honest = this.signs.of(message).filter(({ says }) => says === undefined);
      const exact = honest.filter(({ precision }) => precision === 1);
      const isCovered = sound.every(
        ([{ due, said }]) => !due.messages.has(message) || exact.some(({ wording }) => said.wordings.has(wording)),
      );
      // "Delivery: $0.00" has the words of "Delivery: $3.00", and is no stray.
      const isByAmount = isCovered && exact.some(({ wording }) => amountOf(wording) !== undefined);
      const isStray = ({ wording, example, isSameWording, precision }: Sign): boolean => {
        if (isSameWording) return !isByAmount;
        // A bare number may be anything, and a sentence with an amount says the message only with that amount.
        const isLoose = amountOf(wording)
          ? example.form === BLANK
          : honest.some((one) => amountOf(one.wording) && one.example.form === wording);
        return !isCovered && precision < 1 && !isLoose;
      };
      for (const sign of honest.filter(isStray)) {
        this.needed.set(sign.wording, [...(this.needed.get(sign.wording) ?? []), { message, sign }]);
      }
    }
    for (const { question, asks, asksAgain } of meetings) {
      if (question === undefined || asks === undefined) continue;
      add(inner(this.questions, question), asks, 1);
      add(this.timesDue, asks, 1);
      if (!asksAgain) add(inner(this.firstAsked, asks), question, 1);
    }
    for (const [question, row] of this.questions) this.meanings.set(question, this.meaningOf(row));
  }

  /** True where each of two messages is said in words that mean the other. */
  isSwapped(one: Message, other: Message): boolean {
    const saysAs = (message: Message, meant: Message): boolean =>
      this.signs.of(message).some(({ says, reach }) => says?.message === meant && reach > 0.5);
    return saysAs(one, other) && saysAs(other, one);
  }

  /** True where the program prints nothing in this turn that could be `message`, or any message that we missed. */
  isSilent({ said, question }: Meeting, message?: Message): boolean {
    const own =
      message === undefined
        ? []
        : this.signs.of(message).filter(({ precision, reach }) => precision === 1 && reach < 0.9);
    return (
      said.clauses.every(
        (clause) => this.signs.isUnderstood(clause) || (clause.form === question && this.questions.has(question)),
      ) && !own.some(({ wording }) => said.wordings.has(wording))
    );
  }

  /** True where the program has a question of its own for what the solution asks, and asks another one. */
  asksAmiss({ question, asks, asksAgain }: Meeting): boolean {
    const meant = this.meanings.get(question ?? "");
    if (asks === undefined || meant === undefined || meant === asks) return false;
    // One "Try again:" may follow a refusal at any question.
    if (asksAgain && commonest(this.firstAsked.get(meant) ?? []) !== question) return false;
    const own = [...this.questions].filter(([other]) => this.meanings.get(other) === asks);
    return own.reduce((sum, [, row]) => sum + (row.get(asks) ?? 0), 0) > 0.3 * (this.timesDue.get(asks) ?? 0);
  }

  /** A program that ends its rounds early asks "Again?" mostly at the wrong time, but still whenever it is due. */
  private meaningOf(row: ReadonlyMap<string, number>): string | undefined {
    const shareAt = (asks = ""): number => (row.get(asks) ?? 0) / (this.timesDue.get(asks) ?? 1);
    const usual = commonest(row);
    const always = [...row.keys()].find((asks) => shareAt(asks) >= 0.8 && (row.get(asks) ?? 0) >= LEAST_ASKED);
    return always !== undefined && shareAt(usual) < 0.25 ? always : usual;
  }

  /** True for a wording that every one of the program's games starts with. */
  opensWith(wording: string): boolean {
    return this.openings.every(({ wordings }) => wordings.has(wording));
  }

  /** True for a value that every game starts with. */
  isOpeningValue(slot: Slot): boolean {
    return this.standard.openingValues.has(slot.id);
  }

  listsRows(slot: Slot): boolean {
    return this.standard.rowSlots.has(slot.id);
  }
}

/** A spoiled turn is kept only if one of its messages could not be learned from the others. */
function withoutSpoiled(meetings: readonly Meeting[], spoiled: ReadonlySet<Meeting>): Meeting[] {
  const sound = meetings.filter((meeting) => !spoiled.has(meeting));
  const seen = countBy(
    sound.flatMap(({ due }) => [...due.messages.keys()]),
    (message) => message,
  );
  const isNeeded = ({ due }: Meeting): boolean =>
    [...due.messages.keys()].some((one) => (seen.get(one) ?? 0) < LEAST_SEEN);
  return meetings.filter((meeting) => !spoiled.has(meeting) || isNeeded(meeting));
}

/** The turns of `played` in which it ends, or goes on, as the solution does, and the first in which it does not. */
export function inStep(hearing: Hearing, played: Played): Meeting[] {
  const meetings = hearing.meetingsIn(played).slice(0, played.outOfReach);
  const last = played.turns[meetings.length - 1];
  return last !== undefined && (isBroken(last) || last.state === "unsure") ? meetings.slice(0, -1) : meetings;
}
