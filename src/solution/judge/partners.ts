import { wordsOf } from "../../referee/read/clauses.js";
import { agree, type Value } from "../../referee/read/values.js";
import { shareOf } from "../../statistics/tally.js";
import type { Message, Script } from "../script.js";
import { indexOf, type Slot, slotId } from "../slots.js";
import { chooseAmong, type Match } from "./choose-partner.js";
import { add, inner, type Meeting, type Shown } from "./hearing.js";
import { haveOneName } from "./likeness.js";
import {
  breadthOf,
  LEAST_NUMBERS,
  LIST_BREADTH,
  measure,
  measureColumn,
  newPartner,
  type Partner,
  rateOf,
} from "./partner.js";
import { areOtherSides } from "./sides.js";
import { areCrossed } from "./sums.js";

const LEAST_ROW = 3;
const LEAST_OWN_SHARE = 0.3;
const NO_MATCH: Match = { sure: [], likely: [], serving: [], main: undefined, isCertain: false, isEverShown: false };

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
        if (script.isConstant || (firsts.get(id) ?? keys) !== keys) this.varying.add(id);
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
          if (areOtherSides([due, wanted[0]?.clause, slot.index], [said, shown[0]?.clause, indexOf(own)])) continue;
          const partner = row.get(own) ?? newPartner(slot, own, shown[0] as Shown, wanted[0] as Value);
          if (
            !row.has(own) &&
            areCrossed([(wanted[0] as Shown).clause, slot.index], [partner.example.clause, indexOf(own)])
          )
            continue;
          row.set(own, partner);
          measure(partner, { wanted, shown, times }, tolerance);
          if (script.isConstant) measureColumn(partner, wanted, shown);
        }
      }
    }
    const isReal = (partner: Partner): boolean => this.varying.has(partner.slot) || partner.agreed.size === 1;
    const bestRate = new Map<string, number>();
    const echoes = echoesIn(meetings);
    for (const [slot, row] of rows) {
      for (const partner of row.values()) {
        if (!isReal(partner) || slot.kind === "fixed" || partner.hits < 0.3 * (seen.get(partner.slot) ?? 0)) continue;
        // One number may well stand somewhere in a long list.
        if (breadthOf(partner) <= 1 / LIST_BREADTH) continue;
        const isVaried = partner.agreed.size > 1 || partner.isSameWording;
        if (isVaried) bestRate.set(partner.slot, Math.max(bestRate.get(partner.slot) ?? 0, rateOf(partner)));
      }
    }
    for (const [slot, row] of rows) {
      const partners = [...row.values()].filter(
        (partner) => partner.isSameWording || isReal(partner) || partner.example.number === 0,
      );
      const isFree = (partner: Partner): boolean => {
        const best =
          slot.kind !== "echo" && echoes.has(partner.slot) && !haveOneName(partner.slot, slot.id)
            ? 1
            : (bestRate.get(partner.slot) ?? 0);
        const isShared = (): boolean => isSharedRow(script, slot, partner) && partner.both === dues.get(slot);
        return rateOf(partner) >= best - 0.05 || best < 0.5 || isShared() || isSpare(partner, slot, rows);
      };
      const overlap = ({ slot: own, both }: Partner): number =>
        both / ((dues.get(slot) ?? 0) + (seen.get(own) ?? 0) - both);
      const match = chooseAmong(partners, slot, {
        isFree,
        overlap,
        isVarying: (own) => this.varying.has(own.slot),
        count: dues.get(slot) ?? 0,
        hasHeading: () => sharesHeading(meetings, slot),
      });
      const serving = partners.filter((partner) => rateOf(partner) >= 0.5 && partner.hits >= LEAST_NUMBERS);
      const { main } = match;
      const isHeld = main === undefined || main.isSameWording || rateOf(main) === 1;
      this.matches.set(slot, {
        ...match,
        serving,
        isEverShown: partners.some(({ agreed }) => agreed.size > 1),
        relief: isHeld ? undefined : reliefOf(meetings, slot, main, tolerance),
      });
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

/**
 * True where `partner` is named as `slot` is, and all else that it goes with is shown in another place too. A total that
 * is only ever the last round's points is then still the total.
 */
function isSpare(partner: Partner, slot: Slot, rows: ReadonlyMap<Slot, ReadonlyMap<string, Partner>>): boolean {
  if (slot.kind !== "fact" || !haveOneName(partner.slot, slot.id)) return false;
  return [...rows].every(([other, row]) => {
    const own = row.get(partner.slot);
    if (other === slot || own === undefined || rateOf(own) < 0.5) return true;
    const isServed = [...row.values()].some((one) => one !== own && rateOf(one) === 1 && one.hits >= own.hits);
    return isServed && !haveOneName(own.slot, other.id);
  });
}

/** The slots that only ever repeat a number that was just typed. One number out of a typed list may be a result. */
function echoesIn(meetings: readonly [Meeting, number][]): Set<string> {
  const shown = meetings.flatMap(([{ typed = "", said }]) => {
    const given = typed.split(/[\s,]+/).map((part) => Number.parseFloat(part));
    return [...said.values].map(([id, list]) => ({
      id,
      isGiven: given.length < LEAST_ROW && list.every(({ number }) => given.some((one) => one === number)),
    }));
  });
  const others = new Set(shown.flatMap(({ id, isGiven }) => (isGiven ? [] : id)));
  return new Set(shown.map(({ id }) => id).filter((id) => !others.has(id)));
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

/**
 * The slot that has the value whenever `main` is off, and seldom otherwise: "Slide to 4" after "Move to 9", or the other
 * player's place in a line of scores. One that always has it may only be hiding a wrong value.
 */
function reliefOf(
  meetings: readonly [Meeting, number][],
  slot: Slot,
  main: Partner,
  tolerance: number,
): string | undefined {
  const turns = meetings.flatMap(([{ due, said }]) => {
    const wanted = due.values.get(slot.id)?.at(-1);
    const shown = said.values.get(main.slot)?.at(-1);
    return wanted && shown ? [{ wanted, shown, due, said, isOff: !agree(wanted, shown, tolerance) }] : [];
  });
  const off = turns.filter(({ isOff }) => isOff);
  const isSwapped =
    shareOf(off, ({ due, shown }) => [...due.values.values()].flat().some((one) => agree(one, shown))) > 0.9;
  return [
    ...(off.length < LEAST_NUMBERS || rateOf(main) < LEAST_OWN_SHARE ? [] : (off[0]?.said.values.keys() ?? [])),
  ].find((id) => {
    const has = ({ wanted, shown, said }: (typeof turns)[number]): boolean =>
      said.values.get(id)?.some((one) => one.row >= shown.row + Number(isSwapped) && agree(wanted, one, tolerance)) ??
      false;
    const isBeside = off[0]?.said.values.get(id)?.[0]?.clause.form === main.example.clause.form;
    const isNeedless = (turn: (typeof turns)[number]): boolean =>
      !turn.isOff && (isBeside ? has(turn) : turn.said.values.has(id));
    return id !== main.slot && off.every(has) && shareOf(turns, isNeedless) < 0.25;
  });
}

/** True where one row of the program's may serve for two that the solution never prints together, as first and final dice. */
function isSharedRow({ messages }: Script, { form, index }: Slot, { slot, example: { clause } }: Partner): boolean {
  const { slots = [], company } = messages.get(form) ?? {};
  const isAsWide = (other: Message): boolean => other.slots.length === slots.length;
  const alike = [...messages.values()].filter((other) => other.form !== form && isAsWide(other));
  const isInPlace = clause.values.length === slots.length && slot === slotId(clause.form, index);
  return slots.length >= LEAST_ROW && isInPlace && alike.length > 0 && !alike.some(({ id }) => company?.has(id));
}

/** True where the program puts the solution's own heading over the rows of `slot`. */
function sharesHeading(meetings: readonly [Meeting, number][], { id }: Slot): boolean {
  const [{ due, said }] = meetings.find(([one]) => one.due.values.has(id)) ?? [{}];
  const heading = due?.clauses[(due.values.get(id)?.[0]?.row ?? 0) - 1];
  return (
    heading !== undefined && wordsOf(heading.form).length >= LEAST_ROW && said?.wordings.has(heading.form) === true
  );
}
