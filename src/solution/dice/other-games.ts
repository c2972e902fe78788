import { shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, kindOf } from "../judge/breaks.js";
import type { Broken, Finding, Judged } from "../judge/judge.js";
import type { RecordedGame } from "../recording.js";
import type { Standard } from "../standard.js";
import { drawsIn, timesDrawn } from "./decks.js";
import { isOfLuck } from "./luck-breaks.js";
import type { Repair } from "./repair.js";

const LEAST_MENDED = 10;
const LUCKS_FOR_ANY = 6;

/** A program's games, after other luck was searched for those that broke. */
export interface Search {
  judged: Judged;
  /** What the games showed before the search. */
  firsts: readonly Finding[];
  /** The games whose break no luck would mend. */
  searched: Map<Played, Repair>;
  /** How many games other luck did mend. */
  repaired: number;
}

export function hasFault(finding: Finding): finding is Broken {
  return finding.fault !== undefined;
}

/** What a program's other games say of a break in one of them. */
export class OtherGames {
  readonly all: readonly Finding[];
  /** The games in which the solution drew. */
  readonly lucky: readonly Finding[];

  constructor(
    private readonly standard: Standard,
    private readonly search: Search,
  ) {
    this.all = search.judged.findings;
    this.lucky = this.all.filter(({ played }) => timesDrawn(played.game.turns) > 0);
  }

  /** True where most games that go as far agree throughout, with no search. */
  othersGetPast({ played, fault: { at } }: Broken): boolean {
    const sound = this.lucky.filter((one) => !hasFault(one) || !isOfLuck(this.standard, one.played, one.fault));
    // Luck that is given rightly the first time may still go astray the second.
    const times = Math.min(2, timesDrawn(played.game.turns.slice(0, at + 1)));
    const long = sound.filter(({ played: { game } }) => game.turns.length > at && timesDrawn(game.turns) >= times);
    return shareOf(long, (other) => !hasFault(other) && other.played.steering.turns === undefined) >= 0.5;
  }

  mostKeepInStep(): boolean {
    const endsAlike = shareOf(
      this.lucky.filter(({ played }) => played.game.ended),
      ({ played: { turns, game } }) => turns.length === game.turns.length && turns.at(-1)?.state === "exited",
    );
    return endsAlike >= 0.7 || shareOf(this.lucky, ({ fault }) => (fault?.at ?? Number.POSITIVE_INFINITY) > 2) >= 0.7;
  }

  /** True where other luck mended this wrong value in most games, so that the rest are searches that fell short. */
  isMostlyMended(found: Break): boolean {
    const isAlike = ({ fault }: Finding): boolean => fault !== undefined && kindOf(fault) === kindOf(found);
    const mended = this.search.firsts.filter((first, game) => {
      const { fault, played } = this.all[game] as Finding;
      return isAlike(first) && Math.min(fault?.at ?? played.outOfReach, played.outOfReach) > (first.fault?.at ?? 0);
    });
    return found.kind === "value" && mended.length >= Math.max(LEAST_MENDED, this.all.filter(isAlike).length);
  }

  /** True where every game that is played alike breaks at the same line, whatever its luck, as a refusal of bad input may. */
  breaksWithAny({ played: { game }, fault }: Broken): boolean {
    const start = ({ turns }: RecordedGame) => turns.slice(0, fault.at + 1);
    const wayOf = (one: RecordedGame): string =>
      start(one)
        .map(({ typed }) => typed)
        .join("\n");
    const nameOf = (found: Break | undefined): string =>
      `${found?.at} ${found?.kind} ${found?.due?.line} ${found?.said?.line}`;
    const way = wayOf(game);
    const alike = this.all.filter(({ played }) => wayOf(played.game) === way);
    if (alike.some((other) => nameOf(other.fault) !== nameOf(fault))) return false;
    return new Set(alike.map(({ played }) => drawsIn(start(played.game)))).size >= LUCKS_FOR_ANY;
  }
}
