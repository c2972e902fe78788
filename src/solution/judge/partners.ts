import { agree, type Value } from "../../referee/read/clauses.js";
import { bestBy, shareOf } from "../../statistics/tally.js";
import type { Message, Script } from "../script.js";
import { type Slot, slotId } from "../slots.js";
import { add, inner, type Meeting, type Shown } from "./hearing.js";
import { isSameWording, sharedWords } from "./likeness.js";
import { areOtherSides } from "./sides.js";

/** One of the program's slots, measured against one of the solution's. */
export interface Partner {
  slot: string;
  example: Shown;
  /** In how many turns both were shown, and in how many of those they agreed. */
  both: number;
  hits: number;
  /** In how many they listed as many values, in how many of those more than one, and in how many of those in one order. */
  alike: number;
  lists: number;
  inOrder: number;
  /** Distinct values on which they agreed, up to a few. */
  agreed: Set<string>;
  /** How far its number has been from the solution's, up to two such gaps, and its first few numbers. */
  gaps: Set<number>;
  numbers: Set<number>;
  isSameWording: boolean;
}

/** Where a program shows one of the solution's slots. */
export interface Match {
  /** Those that always agree with it. */
  sure: Partner[];
  /** Those that mostly do. */
  likely: Partner[];
  /** Those that often do, though they may show other things as well. */
  serving: Partner[];
  /** The one that is held to it. */
  main: Partner | undefined;
  /** False where `main` was chosen only for standing where the solution's slot does, and may mean something else. */
  isCertain: boolean;
  /** True where another line puts `main` right whenever it is off, as "Slide to 4" does after "Move to 9". */
  isAmended?: boolean;
}

const LEAST_NUMBERS = 3;
const LEAST_ROW = 3;
const NO_MATCH: Match = { sure: [], likely: [], serving: [], main: undefined, isCertain: false };

export function rateOf({ hits, both }: Partner): number {
  return hits / both;
}

/** The values of `due` that `shown` lacks. Each shown value serves once. */
export function lacking<Item extends Value>(due: readonly Item[], shown: readonly Value[], tolerance: number): Item[] {
  if (due.length === 1) return shown.some((value) => agree(due[0] as Item, value, tolerance)) ? [] : [...due];
  const left = [...shown];
  return due.filter((value) => {
    const exact = left.findIndex(({ key }) => key === value.key);
    const at = exact === -1 ? left.findIndex((other) => agree(value, other, tolerance)) : exact;
    if (at !== -1) left.splice(at, 1);
    return at === -1;
  });
}

/** Learns which of a program's slots show each of the solution's, from the values that they share. */
export class Partners {
  private readonly matches = new Map<Slot, Match>();
  private readonly varying = new Set<string>();
  /** The slots that number a list's rows. They would seem to show any one row's number. */
  private readonly rowNumbers: ReadonlySet<string>;
  private readonly factForms = new Set<string>();

  constructor(script: Script, meetings: readonly [Meeting, number][], tolerance: number) {
    const slots = new Map(
      [...script.messages.values()].flatMap((message) => message.slots.map((slot) => [slot.id, slot] as const)),
    );
    const dues = new Map<Slot, number>();
    const seen = new Map<string, number>();
    const rows = new Map<Slot, Map<string, Partner>>();
    const firsts = new Map<string, string>();
    this.rowNumbers = rowNumbersIn(meetings);
    for (const [{ said }, times] of meetings) {
      for (const [id, list] of said.values) {
        const keys = list.map(({ key }) => key).join();
        if ((firsts.get(id) ?? keys) !== keys) this.varying.add(id);
        firsts.set(id, keys);
        add(seen, id, times);
      }
    }
    for (const [{ due, said }, times] of meetings) {
      for (const [id, wanted] of due.values) {
        const slot = slots.get(id);
        if (slot === undefined) continue;
        add(dues, slot, times);
        const row = inner(rows, slot);
        for (const [own, shown] of said.values) {
          if (slot.kind === "fixed" && own !== id) continue;
          if (slot.kind === "fact" && wanted.length === 1 && this.rowNumbers.has(own) && own !== id) continue;
          if (areOtherSides([due, wanted[0]?.clause], [said, shown[0]?.clause])) continue;
          const partner = row.get(own) ?? newPartner(slot, own, shown[0] as Shown, wanted[0] as Value);
          row.set(own, partner);
          partner.both += times;
          if (partner.gaps.size < 2) noteGap(partner, wanted, shown);
          const [fewer, more] = wanted.length <= shown.length ? [wanted, shown] : [shown, wanted];
          if (lacking(fewer, more, tolerance).length > 0) continue;
          partner.hits += times;
          if (wanted.length === shown.length) partner.alike += times;
          if (wanted.length === shown.length && wanted.length > 1) {
            partner.lists += times;
            if (wanted.every((value, n) => agree(value, shown[n] as Shown, tolerance))) partner.inOrder += times;
          }
          if (partner.agreed.size < 4) partner.agreed.add(fewer[0]?.key ?? "");
        }
      }
    }
    const isReal = (partner: Partner): boolean => this.varying.has(partner.slot) || partner.agreed.size === 1;
    const bestRate = new Map<string, number>();
    for (const [slot, row] of rows) {
      for (const partner of row.values()) {
        if (!isReal(partner) || slot.kind === "fixed" || partner.hits < 0.3 * (seen.get(partner.slot) ?? 0)) continue;
        const isVaried = partner.agreed.size > 1 || partner.isSameWording;
        if (isVaried) bestRate.set(partner.slot, Math.max(bestRate.get(partner.slot) ?? 0, rateOf(partner)));
      }
    }
    for (const [slot, row] of rows) {
      const partners = [...row.values()].filter((partner) => partner.isSameWording || isReal(partner));
      const isFree = (partner: Partner): boolean =>
        rateOf(partner) >= (bestRate.get(partner.slot) ?? 0) - 0.05 ||
        (bestRate.get(partner.slot) ?? 0) < 0.5 ||
        (isSharedRow(script, slot, partner) && partner.both === dues.get(slot));
      const overlap = ({ slot: own, both }: Partner): number =>
        both / ((dues.get(slot) ?? 0) + (seen.get(own) ?? 0) - both);
      const match = choose(slot, partners, {
        isFree,
        overlap,
        isVarying: (own) => this.varying.has(own.slot),
        count: dues.get(slot) ?? 0,
      });
      const serving = partners.filter((partner) => rateOf(partner) >= 0.5 && partner.hits >= LEAST_NUMBERS);
      const { main } = match;
      const isAmended =
        main !== undefined && !main.isSameWording && rateOf(main) < 1 && isAmendedIn(meetings, slot, main, tolerance);
      this.matches.set(slot, { ...match, serving, isAmended });
      if (slot.kind === "fact" && match.main && match.isCertain) this.factForms.add(match.main.example.clause.form);
    }
  }

  of(slot: Slot): Match {
    return this.matches.get(slot) ?? NO_MATCH;
  }

  isVarying(slot: string): boolean {
    return this.varying.has(slot);
  }

  /** The values in a turn whose slots do not always show the same, and so may be the `wanted` ones. */
  varyingIn({ values }: Meeting["said"], wanted: readonly Value[]): Shown[] {
    const mayServe = (slot: string): boolean =>
      this.isVarying(slot) && !(wanted.length === 1 && this.rowNumbers.has(slot));
    return [...values].flatMap(([slot, shown]) => (mayServe(slot) ? shown : []));
  }

  /** True for a form of the program's in which it shows one of the solution's facts. */
  showsFacts(form: string): boolean {
    return this.factForms.has(form);
  }
}

function rowNumbersIn(meetings: readonly [Meeting, number][]): Set<string> {
  const lists = new Set<string>();
  const others = new Set<string>();
  for (const [{ said }] of meetings) {
    for (const [id, list] of said.values) {
      const isRising = list.every(({ number = 0 }, row) => number > (list[row - 1]?.number ?? 0));
      if (!isRising || (list.at(-1)?.number ?? 0) > said.clauses.length) others.add(id);
      else if (list.length > 2) lists.add(id);
    }
  }
  return new Set([...lists].filter((id) => !others.has(id)));
}

/** The later line must be a rare one. One that always comes may only be hiding a wrong value. */
function isAmendedIn(meetings: readonly [Meeting, number][], slot: Slot, main: Partner, tolerance: number): boolean {
  const turns = meetings.flatMap(([{ due, said }]) => {
    const wanted = due.values.get(slot.id)?.at(-1);
    const shown = said.values.get(main.slot)?.at(-1);
    return wanted && shown ? [{ wanted, shown, said, isOff: !agree(wanted, shown, tolerance) }] : [];
  });
  const off = turns.filter(({ isOff }) => isOff);
  const amends = (id: string): boolean =>
    off.every(({ wanted, shown, said }) =>
      said.values.get(id)?.some((later) => later.row > shown.row && agree(wanted, later, tolerance)),
    ) && shareOf(turns, ({ isOff, said }) => !isOff && said.values.has(id)) < 0.25;
  return off.length >= LEAST_NUMBERS && [...(off[0]?.said.values.keys() ?? [])].some(amends);
}

/** True where one row of the program's may serve for two that the solution never prints together, as first and final dice. */
function isSharedRow({ messages }: Script, { form, index }: Slot, { slot, example: { clause } }: Partner): boolean {
  const { slots = [], company } = messages.get(form) ?? {};
  const isAsWide = (other: Message): boolean => other.slots.length === slots.length;
  const alike = [...messages.values()].filter((other) => other.form !== form && isAsWide(other));
  const isInPlace = clause.values.length === slots.length && slot === slotId(clause.form, index);
  return slots.length >= LEAST_ROW && isInPlace && alike.length > 0 && !alike.some(({ id }) => company?.has(id));
}

function noteGap({ gaps, numbers }: Partner, wanted: readonly Value[], shown: readonly Value[]): void {
  const [due = Number.NaN, own = Number.NaN] = [wanted.at(-1)?.number, shown.at(-1)?.number];
  gaps.add(own - due);
  if (numbers.size < LEAST_NUMBERS) numbers.add(own);
}

/** True where it rises and falls with the solution's number, and is always off by the same. */
function isOffset({ gaps, numbers }: Partner): boolean {
  return gaps.size === 1 && !gaps.has(Number.NaN) && numbers.size >= LEAST_NUMBERS;
}

function newPartner(slot: Slot, own: string, example: Shown, wanted: Value): Partner {
  // A table's row has no words, so its width must stand for them.
  const isSameRow = slot.kind === "fact" && example.clause.form === slot.form && example.clause.values.length >= 3;
  // "3 pens left" and "pens: 3 left" have one form, and their values in another order.
  const isSame =
    (example.number === undefined) === (wanted.number === undefined) &&
    own.startsWith(`${slot.index}:`) &&
    (isSameRow || isSameWording(example.clause.form, slot.form)) &&
    example.clause.form.split("#").length === slot.form.split("#").length;
  return {
    slot: own,
    example,
    both: 0,
    hits: 0,
    alike: 0,
    lists: 0,
    inOrder: 0,
    agreed: new Set(),
    gaps: new Set(),
    numbers: new Set(),
    isSameWording: isSame,
  };
}

interface Standing {
  /** False where it goes better with another of the solution's slots. */
  isFree(partner: Partner): boolean;
  /** How nearly the two are shown in the same turns, from 0 to 1. */
  overlap(partner: Partner): number;
  isVarying(partner: Partner): boolean;
  /** In how many turns the solution's slot is shown. */
  count: number;
}

function choose(
  slot: Slot,
  partners: readonly Partner[],
  { isFree, overlap, isVarying, count }: Standing,
): Omit<Match, "serving"> {
  const likeness = ({ example }: Partner): number => sharedWords(example.clause.form, slot.form);
  const sure = partners.filter((partner) => rateOf(partner) === 1);
  const free = partners.filter((partner) => rateOf(partner) < 1 && isVarying(partner) && isFree(partner));
  const likely = free.filter((partner) => rateOf(partner) >= 0.5);
  const quoted = partners.find((partner) => partner.isSameWording);
  const reach = sure.filter(isVarying).reduce((total, { hits }) => total + hits, 0) / count;
  if (quoted !== undefined) {
    // The same words may name another thing, if what is due always stands elsewhere.
    return { sure, likely, main: quoted, isCertain: reach < 0.95 || rateOf(quoted) >= 0.2 || !isFree(quoted) };
  }
  if (slot.kind === "fixed" || slot.kind === "counter") return { sure, likely, main: undefined, isCertain: false };
  const proven = [
    ...sure.filter(isVarying),
    ...free.filter((one) => rateOf(one) >= 0.25 && one.hits >= 3 && one.agreed.size > 1 && overlap(one) >= 0.3),
  ];
  const main = bestBy(
    proven,
    (partner) => (partner.hits / count) * (0.5 + rateOf(partner)) + 0.3 * likeness(partner) + 0.1 * overlap(partner),
  );
  const isNumber = ({ example }: Partner): boolean => example.number !== undefined;
  const inPlace = bestBy(
    free.filter((one) => overlap(one) >= 0.8 && isNumber(one)),
    (partner) => likeness(partner) + rateOf(partner) + Number(isOffset(partner)),
  );
  if (main !== undefined && (main.hits / count >= 0.15 || inPlace === undefined))
    return { sure, likely, main, isCertain: main.hits / count >= 0.15 };
  return {
    sure,
    likely,
    main: slot.kind === "fact" ? inPlace : undefined,
    isCertain: inPlace !== undefined && (likeness(inPlace) >= 0.6 || isOffset(inPlace)),
  };
}
