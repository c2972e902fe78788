import type { Draw, Luck } from "../../referee/program.js";
import { groupBy } from "../../statistics/tally.js";
import { changed, type RecordedGame } from "../recording.js";
import { type Coupling, facesOf, fractionFor, type Link, type Source, takesTop } from "./coupling.js";
import { completed, type Deck, fractionsFor } from "./decks.js";
import type { Pick, Run } from "./streams.js";

/** Departures from a coupling, in one game. */
export interface Steering {
  /** Queues that are given once, at the start, in place of the coupling's. */
  opening?: Luck | undefined;
  /** By turn: queues that take the place of the coupling's. */
  turns?: ReadonlyMap<number, Luck> | undefined;
  /** The fraction that the student's program gets for the first pick that the solution made at `site`. */
  first?: { site: string; fraction: number } | undefined;
  /** True where fractions land in the middle of their faces, and not at the edges. */
  isMidFace?: boolean;
}

interface Queue {
  sites: string[];
  timing: Link["timing"];
  faces: number | undefined;
  runs: { turn: number; fractions: number[] }[];
  fractions: number[];
}

const EDGES = [0.01, 0.99];

/** Deals the luck of one of the solution's games to the student's program, turn by turn. */
export class Supply {
  /** The first turn in which the solution had luck that the student's dice cannot give. */
  outOfReach = Number.POSITIVE_INFINITY;
  private readonly queues: Queue[];
  private landings: number;

  /** `salt` varies where in a face each fraction lands. */
  constructor(
    coupling: Coupling,
    game: RecordedGame,
    salt: number,
    private readonly steering: Steering = {},
  ) {
    this.landings = salt;
    const keyOf = ([source, link]: [Source, Link | undefined]): unknown =>
      source.deck
        ? source
        : JSON.stringify([
            link?.stream.id,
            link?.map,
            link?.timing,
            link?.extraFaces,
            link?.reshuffles,
            link?.isDistinct,
            link?.stream.deck ? undefined : link?.order,
            source.faces,
            link?.map.by === "label" && source.labels?.map(([first]) => first),
            link?.map.by === "match" && source.matches?.get(link.stream),
          ]);
    const places = groupBy(
      [...coupling.keys()].filter(({ isIdle }) => !isIdle),
      ({ place }) => place,
    );
    this.queues = [...groupBy(coupling, keyOf).values()].map((shared) => {
      const [source, link] = shared[0];
      // A call that is reached by a path not yet seen is fed as its other paths are.
      const led = shared.flatMap(([one]) => (places.get(one.place)?.at(-1) === one ? [one.place] : []));
      const sites = [...shared.flatMap(([one]) => one.sites), ...led];
      if (link === undefined) return { sites, timing: "queue", faces: undefined, runs: [], fractions: [] };
      const runs = link.stream.runsIn(game);
      const first = runs[0]?.picks[0];
      const faces = source.isBlind && first ? facesOf(source, link, first) || undefined : undefined;
      return { sites, timing: link.timing, faces, runs: this.translate(source, link, runs), fractions: [] };
    });
    for (const { sites, fractions, faces } of steering.opening ?? []) {
      for (const queue of this.queues) queue.sites = queue.sites.filter((site) => !sites.includes(site));
      this.queues.push({
        sites: [...sites],
        timing: "queue",
        faces,
        runs: [{ turn: 0, fractions: [...fractions] }],
        fractions: [],
      });
    }
  }

  /** The luck for turn `at`, or undefined where what is left of the last will do. */
  at(at: number): Luck | undefined {
    let isNew = at === 0 || this.steering.turns?.has(at - 1) === true;
    for (const queue of this.queues) {
      const due = dueAt(queue, at);
      if (due === undefined) continue;
      queue.fractions = due.flatMap(({ fractions }) => fractions);
      isNew = true;
    }
    const own = this.steering.turns?.get(at);
    if (!isNew && own === undefined) return undefined;
    return changed(
      this.queues.map(({ sites, fractions, faces }) => ({ sites, fractions: [...fractions], faces })),
      own ?? [],
    );
  }

  consume(draws: readonly Draw[]): void {
    for (const { site, place } of draws) {
      const named = (name: string): Queue | undefined => this.queues.find(({ sites }) => sites.includes(name));
      (named(site) ?? named(place))?.fractions.shift();
    }
  }

  private translate(source: Source, link: Link, runs: readonly Run[]): Queue["runs"] {
    const deck = source.deck && (link.deck ?? source.deck);
    const { first } = this.steering;
    const forced = first && runs.flatMap(({ picks }) => picks).find(({ site }) => site === first.site);
    // Single picks fill one deck, from which they then come in order.
    const kept = link.isDistinct ? distinctRuns(runs) : runs;
    const wholes =
      deck && !link.stream.deck && !takesTop(link)
        ? mergedRuns(kept, link.timing)
        : asDealt(asRolled(kept, link), link);
    let lying: readonly number[] = [];
    return wholes.map(({ turn, picks: dealt, drawn }) => {
      const inOrder = link.isUpsideDown && link.shuffle !== "places" ? dealt.toReversed() : dealt;
      const picks = [...(link.order ?? []).flatMap((at) => inOrder[at] ?? []), ...inOrder.slice(link.order?.length)];
      const size = picks[0] ? facesOf(source, link, picks[0]) : 0;
      const taken = new Set<number>();
      const fractions = picks.flatMap((pick, at) => {
        const edge =
          deck || this.steering.isMidFace
            ? 0.5
            : (EDGES[(Math.imul(++this.landings, 0x9e3779b1) >>> 16) & 1] as number);
        const fraction =
          pick === forced
            ? first?.fraction
            : fractionFor(
                source,
                link,
                pick,
                edge,
                link.stream.deck && (deck || size > 0.7 * pick.faces) ? taken : undefined,
              );
        // Most of a deck is never dealt.
        if (fraction === undefined && at === 0) this.outOfReach = Math.min(this.outOfReach, turn);
        if (fraction !== undefined) taken.add(Math.floor(fraction * size));
        return fraction ?? (deck ? [] : 0.5);
      });
      if (deck === undefined) return { turn, fractions: fractions.slice(0, drawn) };
      if (link.shuffle === "is still")
        return { turn, fractions: fractionsFor(deck, lyingAfter(deck, completed([], size))) };
      const order = link.shuffle === "places" ? placed(completed([...taken], size), link) : completed([...taken], size);
      const places = lying.length === size ? order.map((item) => lying.indexOf(item)) : order;
      if (link.reshuffles === "program" || link.reshuffles === "both") lying = lyingAfter(deck, order);
      const staysStill = link.timing === "turn" && link.stream.deck !== undefined && source.shufflesOften;
      return { turn, fractions: fractionsFor(deck, places, staysStill) };
    });
  }
}

function distinctRuns(runs: readonly Run[]): Run[] {
  return [...groupBy(runs, ({ turn, picks }) => `${turn} ${picks[0]?.item}`).values()].map(([first]) => first);
}

/** The deal in which item 0 lies at the first of `places`, item 1 at the second, and so on. */
function placed(places: readonly number[], { isUpsideDown }: Link): number[] {
  const order = places.map((_, place) => places.indexOf(place));
  return isUpsideDown ? order.reverse() : order;
}

/** Only a roll like the first is put in another order: a new deal, but not the cards that are drawn in between. */
function asRolled(runs: readonly Run[], { stream, order, timing }: Link): readonly Run[] {
  if (stream.deck !== undefined || (order === undefined && timing !== "ahead")) return runs;
  const rolls = [...groupBy(runs, ({ turn }) => turn).values()];
  const first = rolls[0]?.slice(0, stream.firstRoll || undefined) ?? [];
  const sitesOf = (roll: readonly Run[]): string => roll.map(({ picks }) => picks[0]?.site).join();
  return rolls.flatMap((own) => {
    const start = own.findLastIndex((_, at) => sitesOf(own.slice(at, at + first.length)) === sitesOf(first));
    if (start === -1) return own;
    const deal = own.slice(start, start + first.length);
    // A program that draws ahead has taken the last cards of the round before from its old stock.
    const before = own.slice(0, start).map((run) => (timing === "ahead" ? { ...run, turn: run.turn - 1 } : run));
    return [...before, ...(order?.flatMap((at) => deal[at] ?? []) ?? deal), ...own.slice(start + first.length)];
  });
}

/** A shuffle names items by their places before it, which the shuffle before has changed if the deck lay as it was. */
function asDealt(runs: readonly Run[], { stream: { deck }, reshuffles }: Link): readonly Run[] {
  if (deck === undefined || reshuffles === undefined || reshuffles === "program") return runs;
  let lying: readonly Pick[] = [];
  return runs.map(({ turn, picks: places }) => {
    const picks = lying.length === places.length ? places.map(({ item }) => lying[item] as Pick) : places;
    lying = lyingAfter(deck, picks);
    return { turn, picks };
  });
}

function lyingAfter<Item>({ fromEnd }: Deck, dealt: readonly Item[]): readonly Item[] {
  return fromEnd ? dealt.toReversed() : dealt;
}

function mergedRuns(runs: readonly Run[], timing: Link["timing"]): Run[] {
  return [...groupBy(runs, ({ turn }) => (timing === "queue" ? 0 : turn)).values()].map((own) => ({
    turn: own[0].turn,
    picks: own.flatMap(({ picks }) => picks),
  }));
}

function dueAt({ timing, runs }: Queue, at: number): Queue["runs"] | undefined {
  const inTurn = (turn: number | undefined): Queue["runs"] => runs.filter((run) => run.turn === turn);
  if (timing === "queue") return at === 0 ? runs : undefined;
  if (timing === "turn") return inTurn(at).length > 0 ? inTurn(at) : undefined;
  if (timing === "ahead") return inTurn(at).length > 0 ? runs.filter(({ turn }) => turn >= at) : undefined;
  if (timing === "late") return inTurn(runs.findLast(({ turn }) => turn < at)?.turn);
  return [...(at === 0 ? inTurn(0) : []), ...inTurn(runs.find(({ turn }) => turn > at)?.turn)];
}
