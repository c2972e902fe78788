import type { Luck } from "../../referee/program.js";
import { groupBy, range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, isLater } from "../judge/breaks.js";
import { upTo } from "../recording.js";
import type { Table } from "../table.js";
import { middleOf, type TimedDraw, timedDraws } from "./decks.js";

/** What a search of the program's dice came to. */
export interface Repair {
  played: Played;
  /** The break that no luck that was tried would mend. */
  left: Break | undefined;
  /** True where every value of every draw up to that break was tried, as far as they can be tried together. */
  isThorough: boolean;
}

/** New faces for some of one turn's draws. */
type Change = readonly (readonly [Indexed, number])[];

const MAX_GAMES = 5000;
const MOST_COMBINATIONS = 130;
const MAX_DETOURS = 8;
/** So few items have few enough orders to try them all. */
const SMALL_DECK = 5;
const BLIND_FACES = 24;
const DRAWS_IN_A_TURN = 8;
const EARLIER_DRAWS = 3;

/** Where dice are built differently, finds luck for the student's program that gives the solution's game. */
export class Repairer {
  /** How many games needed other luck than the coupling's. */
  repaired = 0;
  private spent = 0;
  /** By the solution's line: the faces that last gave it. */
  private readonly remembered = new Map<string, string>();

  constructor(private readonly table: Table) {}

  get canSearch(): boolean {
    return this.spent < MAX_GAMES && this.table.canTry;
  }

  /** Luck that only puts a break off is no mend, unless the break was one of shown luck: `isStep` says. */
  async repair(
    start: Played,
    firstBreak: (played: Played) => Break | undefined,
    isStep: (played: Played, found: Break) => boolean = () => true,
  ): Promise<Repair> {
    let stuck: Repair | undefined;
    for (let played = start, detours = 0; ; ) {
      const left = firstBreak(played);
      if (left === undefined) {
        this.repaired += Number(played !== start);
        return { played, left, isThorough: true };
      }
      const { changes, isThorough } = this.changesFor(played, left);
      if (!isStep(played, left)) stuck ??= { played, left, isThorough };
      const isLost = stuck !== undefined && ++detours > MAX_DETOURS;
      const mended = isLost ? undefined : await this.firstThatMends(played, left, changes, firstBreak);
      if (mended === undefined) return stuck ?? { played, left, isThorough: isThorough && this.canSearch };
      played = mended;
    }
  }

  private async firstThatMends(
    played: Played,
    left: Break,
    changes: Change[],
    firstBreak: (played: Played) => Break | undefined,
  ): Promise<Played | undefined> {
    const nameOf = (change: Change): string => change.map(([{ site }, fraction]) => `${site} ${fraction}`).join();
    const line = `${left.due?.line} ${left.due?.literal}`;
    const known = this.remembered.get(line);
    for (const change of changes.toSorted((a, b) => Number(nameOf(b) === known) - Number(nameOf(a) === known))) {
      if (!this.canSearch) return undefined;
      const turn = change[0]?.[0].turn ?? 0;
      const steering = { turns: new Map(played.steering.turns).set(turn, this.luckOf(played, turn, change)) };
      this.spent++;
      const trial = await this.table.try(upTo(played.game, left.at), {}, steering, played.game);
      if (
        trial.turns.length <= left.at ||
        trial.turns[left.at]?.state === "unsure" ||
        !isLater(firstBreak(trial), left)
      )
        continue;
      this.remembered.set(line, nameOf(change));
      return this.table.try(played.game, {}, steering);
    }
    return undefined;
  }

  private luckOf(played: Played, turn: number, change: Change): Luck {
    const draws = timedDraws(played.turns).filter((draw) => draw.turn === turn);
    const changed = new Map(change.map(([draw, fraction]) => [draw.at, fraction]));
    const all = draws.map((draw, at) => ({ ...draw, fraction: changed.get(at) ?? draw.fraction }));
    return [...groupBy(all, ({ site }) => site)].map(([site, own]) => ({
      sites: [site],
      fractions: own.map(({ fraction }) => fraction),
      faces: this.blindFaces(own[0]),
    }));
  }

  private blindFaces({ site, faces }: TimedDraw): number | undefined {
    const link = [...this.table.manner.coupling].find(([{ sites }]) => sites.includes(site))?.[1];
    return faces === 0 && link?.stream.faces ? link.stream.faces + link.extraFaces : undefined;
  }

  private changesFor(played: Played, { at }: Break): { changes: Change[]; isThorough: boolean } {
    const ofDecks = [...this.table.manner.coupling.keys()].flatMap(({ deck, faces }) =>
      faces > 0 && faces <= SMALL_DECK ? [] : (deck?.sites ?? []),
    );
    const all = played.turns
      .slice(0, at + 1)
      .flatMap(({ draws }, turn) => draws.map((draw, n): Indexed => ({ ...draw, turn, at: n })));
    const dice = all.filter(({ site, faces }) => faces !== 1 && !ofDecks.includes(site));
    const latest = dice.filter(({ turn }) => turn === dice.at(-1)?.turn);
    const sizeOf = (draw: TimedDraw): number => draw.faces || (this.blindFaces(draw) ?? BLIND_FACES);
    const facesOf = (draw: Indexed): Change[] =>
      sizeOf(draw) > 2 * MOST_COMBINATIONS
        ? []
        : range(0, sizeOf(draw) - 1).map((face) => [[draw, middleOf(face, sizeOf(draw))]]);
    // A loop that draws again has the same sites again, and its first round is enough.
    const round = latest.filter(
      ({ site, faces }, n) => latest.findIndex((other) => other.site === site && other.faces === faces) === n,
    );
    const together = round.length > 1 || latest.length > 3 ? round : latest;
    const isSmall =
      together.reduce((product, draw) => product * sizeOf(draw), 1) <=
      (together.length > 1 ? MOST_COMBINATIONS : 2 * MOST_COMBINATIONS);
    const combined =
      isSmall && together.length > 0
        ? together.reduce<Change[]>(
            (some, draw) => some.flatMap((one) => facesOf(draw).map((other) => [...one, ...other])),
            [[]],
          )
        : [];
    const alone = [
      ...latest.slice(0, DRAWS_IN_A_TURN),
      ...dice
        .filter((draw) => !latest.includes(draw))
        .slice(-EARLIER_DRAWS)
        .reverse(),
    ];
    const singles = alone.filter((draw) => !isSmall || together.length > 1 || draw !== together[0]).flatMap(facesOf);
    const isThorough =
      isSmall &&
      !all.some(({ site }) => ofDecks.includes(site)) &&
      together.every((draw) => draw.faces > 0 || this.blindFaces(draw) !== undefined);
    return { changes: [...combined, ...singles], isThorough };
  }
}

/** A draw with its place among its turn's. */
type Indexed = TimedDraw & { at: number };
