import { arrowStep, type ByBlood, whileAlive } from "./arrows.js";
import { allCells, Candidates, distanceKey } from "./candidates.js";
import { type Hunter, honest } from "./hunters.js";
import { type Ring, ringsAround } from "./rings.js";
import type { Cell } from "./rules.js";
import type { VampireRules } from "./settings.js";

export function optimalHunter(rules: VampireRules): Hunter {
  const plan = new OptimalPlan(rules);
  const candidates = new Candidates(rules.caveSize);
  let opening: Opening;
  return honest((view) => {
    candidates.learn(view);
    if (view.turns > 1) return candidates.guess(candidates.at(0));
    if (view.turns === 1) return candidates.guess(plan.secondGuess(opening, view.distance, view.blood));
    opening = plan.opening(view.blood);
    return candidates.guess(opening.cell);
  });
}

interface Opening {
  cell: Cell;
  winChance: number;
  rings: Map<number, Ring>;
}

/** Rings that are alike in size and in the pairs that their probes leave are worth the same, and are solved once. */
interface RingKind {
  /** How many of its cells' victims are bitten on average, by the blood before the first arrow. */
  bitten: ByBlood;
  /** The guesses that its cells take in all, when no arrow can kill. */
  guesses: number;
}

const TIE = 1e-12;

/** The guesses with the best chance of a bite for each amount of blood. Of equal chances, it takes the quicker. */
export class OptimalPlan {
  private readonly cave: Cell[];
  private readonly beforeArrow: (after: ByBlood) => ByBlood;
  private readonly survivesOne: ByBlood;
  private readonly survivesTwo: ByBlood;
  private readonly kinds = new Map<number, RingKind>();
  private readonly firstGuesses: { cell: Cell; kinds: Map<RingKind, number>; rings?: Map<number, Ring> }[];
  private readonly openings: Opening[] = [];

  constructor(rules: VampireRules) {
    this.cave = allCells(rules.caveSize);
    this.beforeArrow = arrowStep(rules);
    this.survivesOne = this.beforeArrow(whileAlive(rules));
    this.survivesTwo = this.beforeArrow(this.survivesOne);
    // The rest of the cave mirrors this eighth.
    const distinct = this.cave.filter(({ x, y }) => y <= x && x < rules.caveSize / 2);
    this.firstGuesses = distinct.map((cell) => ({ cell, kinds: this.countKinds(cell) }));
  }

  opening(blood: number): Opening {
    this.openings[blood] ??= this.solveOpening(blood);
    return this.openings[blood];
  }

  secondGuess({ rings }: Opening, distance: number, blood: number): Cell {
    const ring = rings.get(distanceKey(distance)) as Ring;
    const lead = this.bittenFromOff(ring, blood) - this.bittenFromOn(ring, blood);
    const goesOff = lead > TIE || (lead > -TIE && guessesFromOff(ring) < guessesFromOn(ring));
    return goesOff && ring.off ? ring.off.cell : ring.on.cell;
  }

  private solveOpening(blood: number): Opening {
    const scored = this.firstGuesses.map((guess) => {
      let bitten = 1;
      let guesses = 0;
      for (const [kind, count] of guess.kinds) {
        bitten += count * (kind.bitten[blood] as number);
        guesses += count * kind.guesses;
      }
      return { guess, winChance: bitten / this.cave.length, guesses };
    });
    const { guess, winChance } = scored.reduce((best, other) => {
      const lead = other.winChance - best.winChance;
      return lead > TIE || (lead > -TIE && other.guesses < best.guesses) ? other : best;
    });
    guess.rings ??= ringsAround(guess.cell, this.cave);
    return { cell: guess.cell, winChance, rings: guess.rings };
  }

  private countKinds(centre: Cell): Map<RingKind, number> {
    const counts = new Map<RingKind, number>();
    for (const ring of ringsAround(centre, this.cave).values()) {
      const key = (ring.size * 256 + ring.on.unresolved) * 256 + (ring.off ?? ring.on).unresolved;
      const kind = this.kinds.get(key) ?? this.solveKind(ring);
      this.kinds.set(key, kind);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    return counts;
  }

  private solveKind(ring: Ring): RingKind {
    const best = this.survivesOne.map((_, blood) =>
      Math.max(this.bittenFromOn(ring, blood), this.bittenFromOff(ring, blood)),
    );
    return { bitten: this.beforeArrow(best), guesses: Math.min(guessesFromOn(ring), guessesFromOff(ring)) };
  }

  private bittenFromOn({ size, on }: Ring, blood: number): number {
    return 1 + this.bittenLater(size - 1, on.unresolved, blood);
  }

  private bittenFromOff({ size, off }: Ring, blood: number): number {
    return off ? this.bittenLater(size, off.unresolved, blood) : 0;
  }

  private bittenLater(cells: number, unresolved: number, blood: number): number {
    return (
      (cells - unresolved) * (this.survivesOne[blood] as number) + unresolved * (this.survivesTwo[blood] as number)
    );
  }
}

function guessesFromOn({ size, on }: Ring): number {
  return 2 * size - 1 + on.unresolved;
}

function guessesFromOff({ size, off }: Ring): number {
  return off ? 2 * size + off.unresolved : Number.POSITIVE_INFINITY;
}
