import { groupBy } from "../../statistics/tally.js";
import type { Message } from "../script.js";
import type { Meeting } from "./hearing.js";
import { type Broken, type Finding, rightTurnsOf } from "./judge.js";
import type { Pairing } from "./pairing.js";

/** A message must be so unlikely to come before a fault in all of its games by chance. One that is known needs less. */
const BY_CHANCE = { ofAny: 1e-4, ofKnown: 0.05 };

/** By message: the turn in which a game first had it. */
type Firsts = ReadonlyMap<Message, number>;
type RightTurn = { meeting: Meeting; firsts: Firsts };

/**
 * A mistake may show only later: a deposit is lost, and then the balance, the interest and a refusal are all wrong. Its
 * trigger is a message that comes before each of its faults, and seldom before the like turns that go right.
 */
export class Triggers {
  private readonly firsts = new Map<Finding, Firsts>();
  private readonly rightTurns: ReadonlyMap<string, readonly RightTurn[]>;

  constructor(
    private readonly pairing: Pairing,
    findings: readonly Finding[],
  ) {
    const turns = findings.flatMap((finding) =>
      rightTurnsOf(pairing, finding).map((meeting) => ({ finding, meeting, firsts: this.firstsIn(finding) })),
    );
    this.rightTurns = groupBy(turns, ({ finding, meeting }) => momentOf(finding, meeting.at));
  }

  /** For the games that have one kind of fault. The likeliest comes first. */
  of(games: readonly [Broken, ...Broken[]]): Message[] {
    return [...this.firstsIn(games[0]).keys()]
      .filter(({ kind }) => kind !== "optional")
      .map((message) => ({ message, chance: this.chanceOfAll(message, games, 1) }))
      .filter(({ chance }) => chance < BY_CHANCE.ofAny)
      .sort((a, b) => a.chance - b.chance)
      .map(({ message }) => message);
  }

  /** True where `games` have their fault only with or after the known `trigger` of another. */
  follow(trigger: Message, games: readonly Broken[]): boolean {
    return this.chanceOfAll(trigger, games, 0) < BY_CHANCE.ofKnown;
  }

  /** The chance that `trigger` would come at least `lead` turns before each fault. It is 1 unless it has. */
  private chanceOfAll(trigger: Message, games: readonly Broken[], lead: number): number {
    const hasCome = (firsts: Firsts, at: number): boolean => (firsts.get(trigger) ?? at + 1) + lead <= at;
    if (!games.every((game) => hasCome(this.firstsIn(game), game.fault.at))) return 1;
    return games.reduce((chance, game) => {
      const alike = this.rightTurnsLike(game);
      return (
        (chance * (alike.filter(({ meeting, firsts }) => hasCome(firsts, meeting.at)).length + 1)) / (alike.length + 1)
      );
    }, 1);
  }

  /** Only turns as late as the faulty one count, as more messages have come by then. */
  private rightTurnsLike(game: Broken): readonly RightTurn[] {
    const { at, message } = game.fault;
    const isDue = (meeting: Meeting | undefined): boolean =>
      message !== undefined && meeting?.due.messages.has(message) === true;
    const wasDue = isDue(this.pairing.hearing.meetingsIn(game.played)[at]);
    return (this.rightTurns.get(momentOf(game, at)) ?? []).filter(
      ({ meeting }) => meeting.at >= at && isDue(meeting) === wasDue,
    );
  }

  private firstsIn(finding: Finding): Firsts {
    const known = this.firsts.get(finding);
    if (known !== undefined) return known;
    const meetings = this.pairing.hearing.meetingsIn(finding.played).toReversed();
    const firsts = new Map(
      meetings.flatMap(({ at, due }) => [...due.messages.keys()].map((one) => [one, at] as const)),
    );
    this.firsts.set(finding, firsts);
    return firsts;
  }
}

/** The questions on either side of a turn. */
function momentOf({ played: { game } }: Finding, at: number): string {
  return `${game.turns[at - 1]?.asks}\n${game.turns[at]?.asks}`;
}
