import { shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, kindOf } from "../judge/breaks.js";
import type { Broken, Finding } from "../judge/judge.js";
import { runsOfLuck } from "../judge/runs-of-luck.js";
import type { Slot } from "../slots.js";
import type { Standard } from "../standard.js";
import type { Table } from "../table.js";
import { areDiceAlike } from "./coupling.js";
import { timedDraws, timesDrawn } from "./decks.js";
import { firstUnshownLuck, isAllShown, isOfLuck, isOverfed, unreadLuck } from "./luck-breaks.js";
import { hasFault, OtherGames, type Search } from "./other-games.js";
import { wrongDiceTest } from "./wrong-dice.js";

const MOST_ASTRAY = 0.2;
const MOST_NEAR_MISSES = 0.05;
const MOST_PLAIN_FACES = 100;

/** Tells whether a break is the program's own, or a failure of ours to give it the solution's luck. */
export class SameLuck {
  private readonly standard: Standard;
  private readonly others: OtherGames;
  private readonly areAlike: boolean;
  private readonly isOverfed: boolean;
  private readonly hasWrongDice: (broken: Broken) => boolean;
  private readonly isLuckRead: boolean;
  /** True where a die stands for a fraction that the solution shows, and so lands only near it. */
  private readonly isRounded: boolean;
  /** Where shown luck often stays different, no turn that draws can be trusted to have had the same. */
  private readonly isAstray: boolean;
  /** The games in which it stops rolling too soon, if most are such. */
  private readonly cutShort: ReadonlySet<Played>;
  /** A search that was made in vain speaks for the other games with that kind of break. */
  private readonly proven: ReadonlySet<string>;

  constructor(
    private readonly table: Table,
    private readonly search: Search,
  ) {
    const { standard, manner } = table;
    const all = search.judged.findings;
    this.standard = standard;
    this.others = new OtherGames(standard, search);
    this.areAlike = areDiceAlike(manner.coupling);
    this.isOverfed = isOverfed(manner.coupling, all);
    this.isRounded = [...manner.coupling].some(
      ([{ faces }, link]) =>
        faces > MOST_PLAIN_FACES &&
        link?.stream.faces === 0 &&
        link.stream.sites.some((site) => standard.sitesInValues.has(site)),
    );
    this.hasWrongDice = wrongDiceTest(manner.coupling);
    this.isLuckRead = this.others.lucky.every((one) => unreadLuck(standard, one).length === 0);
    const showsOtherLuck = (one: Finding): boolean =>
      hasFault(one) &&
      (isOfLuck(standard, one.played, one.fault) || unreadLuck(standard, one).some(({ kind }) => kind === "value"));
    this.isAstray = shareOf(all, showsOtherLuck) > MOST_ASTRAY;
    const short = all.filter(hasFault).filter((one) => this.stopsShort(one));
    this.cutShort = new Set(short.length > this.others.lucky.length / 2 ? short.map(({ played }) => played) : []);
    const searched = all.filter(hasFault).filter(({ played }) => search.searched.has(played));
    this.proven = new Set(searched.filter((one) => this.wasGiven(one)).map(({ fault }) => kindOf(fault)));
  }

  /** Whether a break that is no showing of luck can be held against the program. */
  trusts(broken: Broken, isSearched: boolean): boolean {
    const { played, fault } = broken;
    const draws = [played.turns, played.game.turns].some((own) => own[fault.at]?.draws.length);
    if (played.steering.turns !== undefined && hasValuesInOrder(fault)) return false;
    if (this.isRounded && fault.kind !== "broken" && this.isRare(fault)) return false;
    if (this.isAstray && draws && fault.kind !== "broken") return false;
    if (!isAllShown(this.standard, played.game, fault.at) && this.others.isMostlyMended(fault)) return false;
    return isSearched ? this.wasGiven(broken) : this.proven.has(kindOf(fault));
  }

  /** True where a break that stands came with the closest luck that was found, which need not be the very same. */
  isClosest(broken: Broken): boolean {
    const { played, fault } = broken;
    const isPlain = this.search.repaired === 0 && played.steering.turns === undefined && drawsAsOften(broken);
    if (isPlain && this.areAlike) return false;
    const isOfDice = !this.areAlike && this.standard.luck.has(fault.message?.id ?? "");
    return (isOfDice || !isAllShown(this.standard, played.game, fault.at)) && !this.others.breaksWithAny(broken);
  }

  /** For a program whose dice are known to be wrong: true where they may be all that is wrong in this game. */
  isSkewed(broken: Broken): boolean {
    const { played, fault } = broken;
    const hasDrawn = timesDrawn(played.turns.slice(0, fault.at + 1)) > 0;
    return hasDrawn && this.hasWrongDice(broken) && fault.kind !== "broken" && !this.others.breaksWithAny(broken);
  }

  /** True where a break holds even though the luck of many other games could not be given. */
  isEvident(broken: Broken): boolean {
    const { standard } = this;
    const { played, fault } = broken;
    if (fault.kind === "broken" || timesDrawn(played.game.turns.slice(0, fault.at + 1)) === 0) return true;
    // A die that is shown was seen to be the same, but a deck shows only some of its cards.
    const isSeen = standard.exploration.decks.length === 0 && isAllShown(standard, played.game, fault.at);
    const isSeenAlike = isSeen && this.areAlike && drawsAsOften(broken) && unreadLuck(standard, broken).length === 0;
    // Where most luck had to be searched for, the pairing may have been learned from games that had other luck.
    const isCoupled = this.search.repaired <= MOST_ASTRAY * this.others.all.length;
    if (isCoupled && ((isSeenAlike && !this.showsRolls(broken)) || this.hasSameCards(broken))) return true;
    return this.cutShort.has(broken.played) || this.others.breaksWithAny(broken);
  }

  /** True for a wrong total of cards that all agree. With one deck, a hidden card that was amiss would shift the rest. */
  private hasSameCards(broken: Broken): boolean {
    const { standard } = this;
    const { played, fault } = broken;
    const { hearing } = this.search.judged.pairing;
    const { decks, games } = standard.exploration;
    const dice = games.flatMap(({ turns }) => timedDraws(turns)).filter(({ site }) => !decks[0]?.sites.includes(site));
    const isOneKind = new Set(dice.map(({ faces }) => faces)).size + Math.min(1, decks.length) === 1;
    const showsCards = [...(hearing.meetingsIn(played)[fault.at]?.due.values.keys() ?? [])].some((id) =>
      standard.luck.has(id),
    );
    const agree = (firstUnshownLuck(standard, hearing, played)?.at ?? Number.POSITIVE_INFINITY) > fault.at;
    const isPlain =
      fault.kind === "value" && played.steering.turns === undefined && unreadLuck(standard, broken).length === 0;
    return isPlain && showsCards && agree && isOneKind && this.others.othersGetPast(broken);
  }

  /** True where the program has not rolled at all, and other games show that its loop ends a round early. */
  skipsRolls({ played, fault }: Broken): boolean {
    return this.cutShort.size > 0 && timesDrawn(played.turns.slice(0, fault.at + 1)) === 0;
  }

  private isRare(found: Break): boolean {
    return shareOf(this.others.all, (one) => hasFault(one) && kindOf(one.fault) === kindOf(found)) < MOST_NEAR_MISSES;
  }

  /** True where the program shows the solution's own rolls in order, with no search, and then makes no more. */
  private stopsShort(broken: Broken): boolean {
    const { played, fault } = broken;
    const [due = 0, own = 0] = [played.game, played].map(({ turns }) => turns[fault.at]?.draws.length);
    const isOfRolls = fault.kind === "short" && this.standard.luck.has(fault.slot.id) && own < due;
    const isSeen = isAllShown(this.standard, played.game, fault.at) && unreadLuck(this.standard, broken).length === 0;
    return isOfRolls && isSeen && this.areAlike && played.steering.turns === undefined;
  }

  private wasGiven(broken: Broken): boolean {
    const { standard } = this;
    const { played, fault } = broken;
    if (timesDrawn(played.game.turns.slice(0, fault.at + 1)) === 0 || fault.kind === "broken") return true;
    if (!this.table.isSteerable) return false;
    const { partners } = this.search.judged.pairing;
    // Luck that it shows readably in other games, and not in this one, was other luck.
    if (unreadLuck(standard, broken).some((doubt) => "slot" in doubt && partners.of(doubt.slot).main)) return false;
    if (this.others.breaksWithAny(broken) || this.cutShort.has(broken.played)) return true;
    if (this.hidesLuck(broken) || this.rollsOtherwise(broken) || this.hidesRun(broken)) return false;
    if (isAllShown(standard, played.game, fault.at) && this.isLuckRead) return true;
    const own = timedDraws(played.turns.slice(0, fault.at + 1));
    if (own.every(({ turn }) => turn === own[0]?.turn) && this.search.searched.get(played)?.isThorough) return true;
    return !this.isOverfed && (this.others.othersGetPast(broken) || (this.areAlike && this.others.mostKeepInStep()));
  }

  /** True where some luck is missing by the break, and no place of the program's has been found to show it. */
  private hidesLuck({ played, fault }: Broken): boolean {
    const { standard } = this;
    const { partners, hearing } = this.search.judged.pairing;
    const missing = firstUnshownLuck(standard, hearing, played);
    const slots = (missing?.due && missing.at <= fault.at && standard.script.messageOf(missing.due)?.slots) || [];
    return slots.some(
      (slot: Slot) => slot.kind === "fact" && standard.luck.has(slot.id) && !partners.of(slot).isCertain,
    );
  }

  /**
   * True where the turn shows a run of rolls, and the program rolled another number of times. Luck that was searched to
   * match what is shown may then differ in the rolls that are not.
   */
  private rollsOtherwise(broken: Broken): boolean {
    const { played, fault } = broken;
    if (played.steering.turns === undefined || this.standard.exploration.decks.length > 0) return false;
    const [due, own] = [played.game, played].map(({ turns }) => turns[fault.at]?.draws.length);
    return own !== due && this.showsRolls(broken);
  }

  private showsRolls({ played, fault }: Broken): boolean {
    const values = [...(this.search.judged.pairing.hearing.meetingsIn(played)[fault.at]?.due.values ?? [])];
    return values.some(([id, { length }]) => this.standard.luck.has(id) && length > 1);
  }

  /** True where other dice than the solution's tell a run of luck, such as "red, blue, red", and it cannot be read. */
  private hidesRun({ played, fault }: Broken): boolean {
    const { pairing } = this.search.judged;
    const meeting = pairing.hearing.meetingsIn(played)[fault.at];
    const [due = [], own = []] = meeting ? runsOfLuck(pairing, meeting) : [];
    // The solution's own dice, rolled too often, are a fault of the loop.
    return due.length > 1 && due.length !== own.length && (!this.areAlike || drawsAsOften({ played, fault }));
  }
}

function drawsAsOften({ played: { turns, game }, fault: { at } }: Pick<Broken, "played" | "fault">): boolean {
  return timedDraws(turns.slice(0, at + 1)).length === timedDraws(game.turns.slice(0, at + 1)).length;
}

/** Such a line is taken for wrong only by a pairing that was learned from games with other luck. */
function hasValuesInOrder({ kind, due, said }: Break): boolean {
  const [wanted, shown] = [due, said].map((clause) => clause?.values.map(({ key }) => key).join());
  return kind === "value" && wanted === shown;
}
