import type { Luck } from "../../referee/program.js";
import type { Played } from "../follow.js";
import { type Break, isLater } from "../judge/breaks.js";
import { upTo } from "../recording.js";
import type { Table } from "../table.js";
import { drawsIn, timedDraws } from "./decks.js";
import { keyOf, OtherLuck, type Variant } from "./other-luck.js";

/** What a search of the program's dice came to. */
export interface Repair {
  played: Played;
  /** The break that no luck that was tried would mend. */
  left: Break | undefined;
  /** True where every value of every draw up to that break was tried, as far as they can be tried together. */
  isThorough: boolean;
}

const MAX_GAMES = 5000;
const MAX_DETOURS = 8;
const MAX_BRANCHES = 6;

/** Where dice are built differently, finds luck for the student's program that gives the solution's game. */
export class Repairer {
  /** How many games needed other luck than the coupling's. */
  repaired = 0;
  private spent = 0;
  private readonly otherLuck: OtherLuck;
  /** By the solution's line: the name of the variant that last gave it. */
  private readonly byLine = new Map<string, string>();
  /** By the solution's draws in a turn: the luck that mended a whole game. */
  private readonly byDraws = new Map<string, Luck>();

  constructor(
    private readonly table: Table,
    games: readonly Played[],
  ) {
    this.otherLuck = new OtherLuck(table.manner.coupling, games);
  }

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
        for (const [turn, luck] of played.steering.turns ?? [])
          this.byDraws.set(drawsIn(played.game.turns.slice(turn, turn + 1)), luck);
        this.byDraws.delete("");
        return { played, left, isThorough: true };
      }
      const isLost = stuck !== undefined && ++detours > MAX_DETOURS;
      const { mended, isThorough = false } = isLost ? {} : await this.search(played, left, firstBreak);
      if (!isStep(played, left)) stuck ??= { played, left, isThorough };
      if (mended === undefined) return stuck ?? { played, left, isThorough };
      played = { ...mended, outOfReach: start.outOfReach };
    }
  }

  /** Other luck may lead to other draws, as a ship's direction does, and those are then varied too. */
  private async search(
    played: Played,
    left: Break,
    firstBreak: (played: Played) => Break | undefined,
  ): Promise<{ mended?: Played; isThorough?: boolean }> {
    const line = `${left.due?.line} ${left.due?.literal}`;
    const isKnown = ({ name }: Variant): number => Number(name === this.byLine.get(line));
    let { variants, isThorough } = this.otherLuck.variantsOf(played, left.at);
    const turn = variants[0]?.turn ?? 0;
    const known = this.byDraws.get(drawsIn(played.game.turns.slice(turn, turn + 1)));
    variants = variants.toSorted((a, b) => isKnown(b) - isKnown(a));
    if (known !== undefined) variants.unshift({ turn, name: "", luck: () => known });
    const keysIn = ({ turns }: Played): string[] =>
      timedDraws(turns.slice(0, left.at + 1)).map((draw) => `${draw.turn} ${keyOf(draw)}`);
    const drawn = keysIn(played);
    const seen = new Set(drawn);
    const queue = variants.map((variant) => ({ variant, base: played }));
    let branches = 0;
    for (const { variant, base } of queue) {
      if (!this.canSearch) return {};
      const steering = { turns: new Map(base.steering.turns).set(variant.turn, variant.luck()) };
      this.spent++;
      const trial = await this.table.try(upTo(played.game, left.at), {}, steering, played.game);
      const isWhole = trial.turns.length > left.at && trial.turns[left.at]?.state !== "unsure";
      if (isWhole && isLater(firstBreak({ ...trial, outOfReach: played.outOfReach }), left)) {
        if (base === played) this.byLine.set(line, variant.name);
        return { mended: await this.table.try(played.game, {}, steering), isThorough };
      }
      const own = keysIn(trial);
      const fresh = timedDraws(trial.turns)[own.findIndex((key) => !seen.has(key))];
      if (fresh === undefined) continue;
      for (const key of own) seen.add(key);
      const branch = ++branches > MAX_BRANCHES ? undefined : this.otherLuck.variantsOf(trial, fresh.turn);
      for (const one of branch?.variants ?? []) if (one.turn === fresh.turn) queue.push({ variant: one, base: trial });
      // Draws that only follow the same ones are mostly the game going on.
      isThorough &&= drawn.every((key) => own.includes(key)) || branch?.isThorough === true;
    }
    return { isThorough };
  }
}
