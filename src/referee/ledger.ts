import type { Place } from "./session.js";

export interface Fault {
  /** The kind of fault, without its particulars: "a fatal arrow does not end the game". */
  kind: string;
  /** Where one kind can come from several mistakes: what sets this one apart, so that each is told. */
  occasion?: string | undefined;
  /** What was printed, what the rules allow, and why. */
  message: string;
  at?: Place | undefined;
  /** The same moment in the game that the program was compared with. */
  beside?: Place | undefined;
  details?: string[];
  /** The share of the check's points that is still earned. */
  credit?: number;
  /** Where a check has equal parts: the one that this fault costs. */
  part?: { name: string; of: number };
  /** True when it keeps games from reaching the checks that depend on this one. */
  blocks?: boolean;
  /** A check whose failure would explain this one. It counts only if that check does fail. */
  causedBy?: string | undefined;
}

interface Entry {
  faults: Map<string, Fault>;
  passed?: string;
  doubt?: string;
  doubtAt?: Place | undefined;
  /** True once any of its faults has blocked other checks. */
  blocks?: boolean;
  blockedBy?: string;
  /** The share of its points that it keeps if it is blocked. */
  blockedCredit?: number;
}

/** What is known of each check. A fault outweighs a doubt, and a doubt outweighs a pass. */
export class Ledger {
  private readonly entries = new Map<string, Entry>();

  /** The check was exercised. It passes unless a fault or a doubt is also reported. */
  pass(check: string, message: string): void {
    this.entry(check).passed = message;
  }

  /** Of each kind of fault, the one from the shortest game is kept, unless only a longer one has no excuse or costs more. */
  fail(check: string, fault: Fault): void {
    const { faults } = this.entry(check);
    const key = `${fault.kind} ${fault.occasion}`;
    const known = faults.get(key);
    const excuses = Number(fault.causedBy !== undefined) - Number(known?.causedBy !== undefined);
    const credits = (fault.credit ?? 0) - (known?.credit ?? 0);
    if (known === undefined || (excuses || credits || lengthOf(fault) - lengthOf(known)) < 0) faults.set(key, fault);
    if (fault.blocks) this.entry(check).blocks = true;
  }

  /** We could not read or reach what the check needs, so a person decides. */
  doubt(check: string, message: string, at?: Place): void {
    const entry = this.entry(check);
    entry.doubt ??= message;
    entry.doubtAt ??= at;
  }

  /** If nothing exercises `check`, the failure of `by` is why. */
  block(check: string, by: string, credit = 0): void {
    const entry = this.entry(check);
    entry.blockedBy ??= by;
    entry.blockedCredit ??= credit;
  }

  /** Every fault of `check` so far follows from the failure of `cause`. */
  explain(check: string, cause: string): void {
    for (const fault of this.entry(check).faults.values()) fault.causedBy ??= cause;
  }

  hasFailed(check: string): boolean {
    return this.entry(check).faults.size > 0;
  }

  isUntested(check: string): boolean {
    const { faults, passed, doubt } = this.entry(check);
    return faults.size === 0 && passed === undefined && doubt === undefined;
  }

  /** Its faults come shortest game first. */
  verdictOn(check: string): Omit<Entry, "faults"> & { faults: Fault[] } {
    const entry = this.entry(check);
    return { ...entry, faults: [...entry.faults.values()].sort((a, b) => lengthOf(a) - lengthOf(b)) };
  }

  private entry(check: string): Entry {
    const entry = this.entries.get(check) ?? { faults: new Map() };
    this.entries.set(check, entry);
    return entry;
  }
}

function lengthOf({ at }: Fault): number {
  return at?.exchange.position ?? Number.MAX_SAFE_INTEGER;
}
