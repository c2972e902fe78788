import { fieldOf, figuresIn, isField, type SentenceReader, type Shown } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { groupBy } from "../../../statistics/tally.js";
import type { Cannon } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { withFields } from "./field.js";
import type { Round, Turn } from "./round.js";

/** The slots that count a cannon's shots. */
export type ShotsModel = ReadonlySet<string>;

/** A slot counts shots if it shows the number just loaded, and another after firing. */
export function learnShots(rounds: readonly Round[], reader: SentenceReader, rules: TargetRules): ShotsModel {
  const loaded = new Set<string>();
  const changed = new Set<string>();
  for (const { turn, after } of rounds.flatMap((round) => withFields(round, rules))) {
    const shots = turn.move.type === "cannon" ? turn.move.shots : undefined;
    const [only] = after.cannons;
    for (const { slot, value } of figuresIn(reader.in(endOf(turn)))) {
      if (value === shots && shots > 20) loaded.add(slot);
      const fired = turn.move.type === "fire" && only !== undefined && after.cannons.length === 1;
      if (fired && value !== only.shots + after.shotsFired) changed.add(slot);
    }
  }
  return new Set([...loaded].filter((slot) => changed.has(slot)));
}

/** The shots that the end of a turn shows, by cannon. */
export function shotsIn(
  turn: Turn,
  cannons: readonly Cannon[],
  model: ShotsModel,
  reader: SentenceReader,
  firstCannon: number,
): Map<number, Shown> {
  const figures = figuresIn(reader.in(endOf(turn)));
  const counts = figures.filter((shown) => model.has(shown.slot) || isField(shown, "shots", "cannonRow"));
  const found = new Map<number, Shown>();
  for (const rows of groupBy(counts, ({ slot }) => slot).values()) {
    rows.forEach((shown, row) => {
      const at = figures.indexOf(shown);
      const nearby = figures.slice(Math.max(0, at - 4), at).reverse();
      const sameLine = figures.filter(({ line }) => line === shown.line);
      const byPosition = [...sameLine, ...nearby]
        .map(({ value }) => cannons.findIndex((cannon) => cannon.at.x === value))
        .find((number) => number !== -1);
      const byNumber = isField(shown, "shots", "cannonRow")
        ? (fieldOf(shown, "number") ?? Number.NaN) - firstCannon
        : undefined;
      const number = byNumber ?? (rows.length === cannons.length && sameLine.length <= 2 ? row : byPosition);
      if (number !== undefined && cannons[number] !== undefined) found.set(number, shown);
    });
  }
  return found;
}
