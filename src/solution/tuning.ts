import type { Draw } from "../referee/program.js";
import { groupBy, shareOf } from "../statistics/tally.js";
import { asksBetween, dialectChanges } from "./dialects.js";
import { keyOf, linksApart, nearbyLinks, turnedRound } from "./dice/candidates.js";
import type { Coupling, Source } from "./dice/coupling.js";
import { timedDraws, timesDrawn } from "./dice/decks.js";
import { firstUnshownLuck, isLuckUnproven, mayBeLuck } from "./dice/luck-breaks.js";
import { usualExtraFaces } from "./dice/sources.js";
import type { Stream } from "./dice/streams.js";
import type { Steering } from "./dice/supply.js";
import { label, match } from "./dice/try-faces.js";
import type { Manner, Played } from "./follow.js";
import { agreementOf } from "./judge/agreement.js";
import type { Hearing } from "./judge/hearing.js";
import { type Finding, learnPairing } from "./judge/judge.js";
import { type RecordedGame, upTo } from "./recording.js";
import type { Table } from "./table.js";

const FIRST_HEAT = 8;
const LONGEST_TRIAL = 16;
const MAX_TRIAL_GAMES = 2400;
const MAX_ROUNDS = 4;
const LEAST_GAIN = 0.004;
const CLEAR_GAIN = 0.1;

/** Climbs to the dialect and the coupling under which a program agrees best with the solution. */
export class Tuner {
  private best: Played[] = [];
  private readonly tried = new Set<string>();
  private readonly limit: number;
  private isSettled = false;
  private lastGain = 0;

  /** `sample` starts with games that went wrong. `free` were played with the program's own luck. */
  constructor(
    private readonly table: Table,
    private readonly hearing: Hearing,
    private sample: readonly RecordedGame[],
    private readonly free: readonly Played[],
  ) {
    this.limit = table.trialsPlayed + MAX_TRIAL_GAMES;
  }

  async tuneDialect(): Promise<boolean> {
    const { table } = this;
    const before = table.manner;
    this.best = await this.playAll({}, this.sample.length);
    // Values that are typed together also reach a program that asks apart, but its questions then run into one line.
    for (const change of dialectChanges(table.standard.exploration.games, this.best)) {
      const dialect = change(table.manner.dialect);
      const isApart = dialect.apart.length > table.manner.dialect.apart.length;
      await this.attempt({ dialect }, isApart ? (games) => games.some(asksBetween) : undefined);
    }
    return table.manner !== before;
  }

  async tuneCoupling(): Promise<boolean> {
    const { table } = this;
    const before = table.manner;
    this.best = await this.playAll({}, this.sample.length);
    this.isSettled ||= await this.fitsMidFace();
    for (let round = 0, last: Manner | undefined; round < MAX_ROUNDS && last !== table.manner; round++) {
      last = table.manner;
      for (const group of this.groups()) await this.tuneGroup(group);
    }
    return table.manner !== before;
  }

  /** Sources of one size move together first, then those of one call, and then each alone. */
  private groups(): Source[][] {
    const sources = [...this.table.manner.coupling.keys()].filter(({ isIdle }) => !isIdle).slice(0, 16);
    const all = [
      ({ faces, deck }: Source) => deck ?? faces,
      ({ place, faces }: Source) => `${place} ${faces}`,
      (source: Source) => source,
    ].flatMap((key) => [...groupBy<Source, unknown>(sources, key).values()]);
    return [...groupBy(all, (group) => group.flatMap(({ sites }) => sites).join()).values()].map(([group]) => group);
  }

  private async tuneGroup(group: readonly Source[]): Promise<void> {
    const { table } = this;
    const source = group[0] as Source;
    const extraFaces = (stream: Stream): number[] =>
      source.isBlind ? [0, -1, 1] : source.faces > 0 ? [0] : [usualExtraFaces(source, stream, this.free)];
    const options = () => nearbyLinks(source, table.manner.coupling.get(source), table.standard.streams, extraFaces);
    const isOfGroup = ({ site }: Draw): boolean => group.some(({ sites }) => sites.includes(site));
    this.startWith(({ turns }) => turns.some(({ draws }) => draws.some(isOfGroup)));
    // Nothing joins sources again once they are fed apart, so the ways to feed them together are listed first.
    let left = options();
    for (const links of linksApart(group, table.manner.coupling, table.standard.streams))
      if (this.canTune) await this.relink(links);
    while (left.length > 0 && this.canTune) {
      const link = left.shift();
      const learn = link?.map.by === "label" ? label : link?.map.by === "match" ? match : undefined;
      if (link && learn && !(await learn(table, this.hearing, group, link.stream))) continue;
      if (!(await this.relink(new Map(group.map((one) => [one, link]))))) continue;
      // What is left to mend may show only in longer games, as a second shuffle does.
      const isAstray = (played: Played): boolean =>
        firstUnshownLuck(table.standard, this.hearing, played) !== undefined;
      if (!this.best.slice(0, FIRST_HEAT).some(isAstray)) this.startWith(isAstray);
      // A shift leaves out the games that would show it wrong, so it never settles the matter alone.
      const turned = link && turnedRound(source, link);
      if (turned !== undefined) await this.relink(new Map(group.map((one) => [one, turned])));
      // A small gain may be noise, so it must not keep the first options from being tried.
      left = this.lastGain > CLEAR_GAIN ? [...options(), ...left] : [...left, ...options()];
    }
    // In one queue, neither of two dice can be tried with other faces. So they are parted wherever that does no harm.
    const [inOrder] = linksApart(group, table.manner.coupling, table.standard.streams);
    const coupling = new Map([...table.manner.coupling, ...(inOrder ?? [])]);
    if (inOrder !== undefined && this.canTune && group.some(({ place }) => place !== source.place))
      await this.attempt({ coupling }, (games) => this.gainOf(games) >= 0);
  }

  /** A change is first tried in a few games, which must be ones that it bears on. */
  private startWith(isAffected: (played: Played) => boolean): void {
    const affected = this.best.map((played) => Number(isAffected(played)));
    const order = [...affected.keys()].sort((a, b) => (affected[b] ?? 0) - (affected[a] ?? 0));
    this.sample = order.map((at) => this.sample[at] as RecordedGame);
    this.best = order.map((at) => this.best[at] as Played);
  }

  private get canTune(): boolean {
    return !this.isSettled && this.table.canTry && this.table.trialsPlayed < this.limit;
  }

  private async relink(links: Coupling): Promise<boolean> {
    const coupling = new Map([...this.table.manner.coupling, ...links]);
    const key = [...coupling.values()].map(keyOf).join();
    if (this.tried.has(key)) return false;
    this.tried.add(key);
    if (!(await this.attempt({ coupling }))) return false;
    this.isSettled ||= await this.fitsMidFace();
    return true;
  }

  /** True where only fractions at the edge of a face stray, as a rounded one does. Other links would then gain by chance. */
  private async fitsMidFace(): Promise<boolean> {
    const { table } = this;
    if (![...table.manner.coupling.keys()].some(({ isBlind }) => isBlind)) return false;
    const games = await this.playAll({}, this.sample.length, [], { isMidFace: true });
    if (this.gainOf(games) <= LEAST_GAIN) return false;
    return learnPairing(table.standard, this.hearing, games).findings.every(({ fault }) => fault === undefined);
  }

  /** Adopts `change` if it does better, first in a few games and then in all. On a tie, `breaksTie` decides. */
  private async attempt(change: Partial<Manner>, breaksTie?: (games: Played[]) => boolean): Promise<boolean> {
    const isBetter = (games: Played[]): boolean => {
      const gain = this.gainOf(games);
      return gain > LEAST_GAIN || (gain > -10 * LEAST_GAIN && breaksTie?.(games) === true);
    };
    const heat = await this.playAll(change, FIRST_HEAT);
    if (!isBetter(heat)) return false;
    const games = await this.playAll(change, this.sample.length, heat);
    if (!isBetter(games) || !this.table.canTry || this.losesFirstLuck(games)) return false;
    this.table.manner = { ...this.table.manner, ...change };
    this.lastGain = this.gainOf(games);
    this.best = games;
    const { pairing, findings } = learnPairing(this.table.standard, this.hearing, games);
    const isUnproven = isLuckUnproven(pairing);
    const isOpen = (finding: Finding): boolean =>
      mayBeLuck(this.table.standard, finding) || (isUnproven && finding.fault !== undefined);
    this.isSettled = !findings.some(isOpen) && games.some(({ outOfReach }) => outOfReach > 2);
    return true;
  }

  /** A quiz that wrongly moves on after a miss seems to stay, if it is fed its last question again. Its first is then off. */
  private losesFirstLuck(games: readonly Played[]): boolean {
    const startsWell = (played: Played): boolean =>
      firstUnshownLuck(this.table.standard, this.hearing, played)?.at !== timedDraws(played.game.turns)[0]?.turn;
    return shareOf(games, startsWell) < shareOf(this.best, startsWell) - 0.5;
  }

  /** Games whose luck a way of playing cannot give count against it only where the other games do not decide. */
  private gainOf(games: readonly Played[]): number {
    const gainIn = (places: readonly number[]): number => {
      const agreementIn = (all: readonly Played[]) =>
        agreementOf(
          this.table.standard,
          this.hearing,
          all.filter((_, at) => places.includes(at)),
        );
      return agreementIn(games) - agreementIn(this.best);
    };
    const all = [...games.keys()];
    const reached = all.filter((at) =>
      [games[at], this.best[at]].every((one) => one?.outOfReach === Number.POSITIVE_INFINITY),
    );
    if (reached.length === all.length) return gainIn(all);
    const inReach = reached.length >= 0.4 * all.length ? gainIn(reached) : this.gainAtStartOf(games);
    return Math.abs(inReach) > LEAST_GAIN ? inReach : gainIn(all);
  }

  /** Where few whole games are within reach, as with a die that lacks a face, their first turns still are. */
  private gainAtStartOf(games: readonly Played[]): number {
    const ends = games.map(({ outOfReach }, at) => Math.min(outOfReach, this.best[at]?.outOfReach ?? 0));
    const [own = [], best = []] = [games, this.best].map((all) =>
      ends.flatMap((end, at) => {
        const played = all[at] as Played;
        const game = upTo(played.game, end - 1);
        return timesDrawn(game.turns) > 0 ? { ...played, game, turns: played.turns.slice(0, end) } : [];
      }),
    );
    return own.length < 2
      ? 0
      : agreementOf(this.table.standard, this.hearing, own) - agreementOf(this.table.standard, this.hearing, best);
  }

  private async playAll(
    change: Partial<Manner>,
    count: number,
    done: readonly Played[] = [],
    steering?: Steering,
  ): Promise<Played[]> {
    const played = [...done];
    for (const game of this.sample.slice(done.length, count))
      played.push(await this.table.try(upTo(game, LONGEST_TRIAL), change, steering, game));
    return played;
  }
}
