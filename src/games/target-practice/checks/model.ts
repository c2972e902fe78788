import type { Hearing } from "../../../referee/judge/hearing.js";
import { fieldOf, templatesIn } from "../../../referee/read/sentences.js";
import { contains, impactOf, type Point } from "../physics.js";
import { canFire, type Piece, refusalOf, type TargetEvent, type TargetState } from "../rules.js";
import { type HitModel, type Lesson, learnHits } from "./read-hits.js";
import { impactIn, isNearPhysics, learnCounts, learnImpacts, type Slots } from "./read-shots.js";
import type { Round, Turn } from "./round.js";

/** What all the games showed, for `impact`. */
export interface Findings {
  /** The shots whose impacts were printed. */
  shots: (Turn & { isClouded: boolean })[];
  /** The kinds of piece that are listed with x and y the other way round. */
  turned: Set<Piece>;
}

/** One game under judgement. */
export type RangeHearing = Hearing<TargetState, TargetEvent> & Findings & { model: Model };

/** What the sentences of one program mean. */
export class Model {
  readonly impacts: Slots;
  readonly counts: Slots;
  readonly hits: HitModel;
  /** Sentences of legal play. An error is any other. */
  readonly ordinary: ReadonlySet<string>;
  /** The number that the program's status gives its first piece of each kind. */
  readonly labels: Record<Piece, number>;
  /** True when the game can be won, though nothing tells of a hit. */
  readonly winsSilently: boolean;
  /** True when the first cannon's shots land where they should, and other cannons' land there too. */
  readonly firesAnother: boolean;
  /** Where each shot landed when its impact was printed, for the turns on which it is not. */
  private readonly landings = new Map<string, Point>();

  /** `firstCannon` is the number that fires the first cannon. */
  constructor(
    rounds: readonly Round[],
    readonly firstCannon: number,
  ) {
    const turns = rounds.flatMap((round) => round.turns);
    this.impacts = learnImpacts(turns);
    this.counts = learnCounts(turns);
    for (const turn of turns.toReversed()) {
      const printed = impactIn(turn, this.impacts);
      if (printed !== undefined) this.landings.set(shotKey(turn), printed);
    }
    this.firesAnother = turns.some((turn) => {
      const from = turn.before.cannons[this.otherCannonIn(turn) ?? -1];
      return from !== undefined && isNearPhysics(turn, from.at, this.landingOf(turn));
    });
    // The last places may be refused by mistake, so only the first two pieces of each kind are surely legal.
    const surelyLegal = turns.filter(({ move, tookNumbers, before, cannon }) => {
      const number =
        move.type === "fire" ? cannon && move.cannon : before[move.type === "target" ? "targets" : "cannons"].length;
      return tookNumbers && refusalOf(before, move) === undefined && Number(number) < 2;
    });
    this.ordinary = new Set(surelyLegal.flatMap(({ said }) => templatesIn(said)));
    this.hits = learnHits(rounds.flatMap((round) => this.lessonsOf(round)));
    const labelOf = (piece: Piece): number => {
      const row = turns
        .find(({ move }) => move.type === piece)
        ?.status.findLast(({ sentence }) => sentence.meanings.includes(`${piece}Row`));
      return row === undefined ? firstCannon : Number(fieldOf(row, "number") === 1);
    };
    this.labels = { target: labelOf("target"), cannon: labelOf("cannon") };
    const isWon = ({ turns: [, , shot, more] }: Round): boolean =>
      !more && Number(shot?.cannon?.shots) > 1 && Boolean(shot?.ended);
    this.winsSilently = this.hits.markers.size === 0 && rounds.some(isWon);
  }

  /** Where a shot landed: as printed, as the same shot was printed before, or (if none ever is) by the physics. */
  landingOf(turn: Turn): Point | undefined {
    const { move, before, tookNumbers } = turn;
    const from = move.type === "fire" && tookNumbers && before.cannons[move.cannon]?.at;
    if (!from) return undefined;
    if (this.impacts.size === 0) return impactOf(before.rules, from, move);
    return impactIn(turn, this.impacts) ?? this.landings.get(shotKey(turn));
  }

  /** The cannon whose shot with the same aim has landed on this shot's spot, if it is not the one that was chosen. */
  otherCannonIn(turn: Turn): number | undefined {
    const { move, before } = turn;
    const impact = impactIn(turn, this.impacts);
    if (move.type !== "fire" || impact === undefined || move.cannon === 0) return undefined;
    const number = before.cannons.findIndex((_, cannon) => {
      const landing = this.landings.get(shotKey({ ...turn, move: { ...move, cannon } }));
      return cannon < move.cannon && landing?.x === impact.x && landing.y === impact.y;
    });
    return number === -1 ? undefined : number;
  }

  private lessonsOf({ turns }: Round): Lesson[] {
    const hit = new Set<number>();
    const lessons: Lesson[] = [];
    for (const turn of turns) {
      const { move, before, after, cannon } = turn;
      const impact = this.landingOf(turn);
      const inside = after.targets.flatMap((target, number) => (impact && contains(target, impact) ? [number] : []));
      // Near misses and last shots have remarks and faults of their own.
      const isNear = after.targets.some(
        ({ first }, at) => impact && !inside.includes(at) && Math.abs(first.x - impact.x) <= 1000,
      );
      if (
        refusalOf(before, move) ||
        (move.type === "fire" && !cannon) ||
        (hit.size === 0 && isNear) ||
        !after.cannons.every(canFire)
      )
        break;
      for (const number of inside) hit.add(number);
      lessons.push({ ...turn, hit: [...hit], isInside: inside.length > 0 });
    }
    return lessons;
  }
}

function shotKey({ move, before }: Turn): string {
  return move.type === "fire" ? JSON.stringify([before.cannons[move.cannon]?.at, move.bearing, move.declination]) : "";
}
