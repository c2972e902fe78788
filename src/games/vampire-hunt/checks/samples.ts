import { endOf, type Place } from "../../../referee/session.js";
import type { Cell } from "../rules.js";
import type { VampireRules } from "../settings.js";
import { levelsOf, lossOf } from "./blood-levels.js";
import type { HuntFacts } from "./facts.js";
import { isRightGuess } from "./judge-ending.js";
import { possibleCells, type Trust } from "./judge-position.js";

type Draws = (number | undefined)[];

/**
 * The draws that games showed. Whether a draw is taken depends only on what was known before it,
 * and one that could not be read stays in as undefined: leaving it out would bias the rest.
 */
export class Samples {
  readonly victims: (Cell | undefined)[] = [];
  readonly bloods: Draws = [];
  /** Where each victim, starting blood and arrow was shown. */
  readonly places = { victims: [] as Place[], bloods: [] as Place[], arrows: [] as Place[] };
  /** Arrows as the blood shows them, and as the messages do. */
  readonly byBlood = { losses: [] as Draws, steps: [] as Draws };
  readonly byMessage = { losses: [] as Draws, steps: [] as Draws };

  constructor(
    private readonly rules: VampireRules,
    private readonly trust: Trust,
  ) {}

  add(game: HuntFacts): void {
    const cells = possibleCells(game, this.trust);
    if (game.hunt.cheated || !this.trust.reveal) this.victims.push(cells?.length === 1 ? cells[0] : undefined);
    const end = { exchange: game.hunt.session.last };
    this.places.victims[this.victims.length - 1] ??= game.reveal?.at ?? end;
    const [first] = game.turns;
    const { low = 0, high = 1 } = first?.arrow.damage ?? {};
    // Which arrow came first has no bearing on the blood, so a game may be left out for an arrow of unknown size.
    if (game.start || !first?.blood || low === high)
      this.bloods.push(game.start?.value ?? (first?.blood && low === high ? first.blood.value + low : undefined));
    this.places.bloods[this.bloods.length - 1] ??= game.start ?? first?.blood ?? end;
    this.addArrows(game);
  }

  private addArrows(game: HuntFacts): void {
    const { arrowMax, bloodMin, bloodMax } = this.rules;
    // Fatal arrows hide their size, and some programs have a sentence of their own for the last point.
    const most = game.start ? bloodMax : bloodMin;
    const safeAbove = most > arrowMax + 3 ? arrowMax + 1 : most > arrowMax ? arrowMax : 0;
    let previous: (number | undefined)[] = [];
    for (const levels of levelsOf(game, this.rules)) {
      const { turn, before } = levels;
      const right = isRightGuess(game, levels, this.trust) ?? (turn.ended || undefined);
      if (right || turn.win || before.low <= safeAbove) break;
      const { low, high } = turn.arrow.claim ?? { low: 0, high: 0 };
      const draws = [lossOf(levels), low === high ? low : undefined];
      [this.byBlood, this.byMessage].forEach(({ losses, steps }, source) => {
        const [loss, earlier] = [draws[source], previous[source]];
        losses.push(loss);
        if (earlier !== undefined) steps.push(loss === undefined ? undefined : loss - earlier);
      });
      this.places.arrows.push(turn.blood ?? { exchange: endOf(turn.guess) });
      previous = draws;
    }
  }
}
