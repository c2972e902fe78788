import type { Clause } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import type { Value } from "../../referee/read/values.js";
import { faceOf } from "../dice/decks.js";
import { allows, type Inputs } from "../inputs.js";
import type { RecordedGame } from "../recording.js";

const MAX_WORDINGS = 24;
const SMALL_NUMBER = 25;
const VALUES_COMPARED = 10;

/** Tells what is notable in a game: which messages came together, and at which values, boundaries and ties. */
export class Traits {
  private readonly wordings = new Map<string, Set<string>>();
  private readonly literals: ReadonlySet<number>;

  constructor(
    private readonly reader: OutputReader,
    private readonly inputs: Inputs,
    literals: readonly string[],
  ) {
    this.literals = new Set(literals.map(Number));
  }

  /** Each trait, with the first turn that has it. */
  of({ turns }: RecordedGame): Map<string, number> {
    const traits = new Map<string, number>();
    const latest = new Map<string, number>();
    let before = "";
    let draws = turns[0]?.draws ?? [];
    turns.forEach((turn, at) => {
      const note = (trait: string): unknown => traits.has(trait) || traits.set(trait, at);
      const clauses = this.reader.read(turn.output);
      const forms = [...new Set(clauses.map(({ form }) => form)), turn.asks].join("|");
      const said = [...new Set(clauses.map((clause) => this.wordingOf(clause))), turn.asks].join("|");
      const asked = turns[at - 1]?.asks;
      const typed = turn.typed ?? "";
      const lines = this.inputs.find(({ key }) => key === asked)?.lines.filter((line) => allows(line, typed)) ?? [];
      for (const { written } of lines) note(`typed ${asked} ${written} ${said}`);
      note(`after ${before} ${forms}`);
      note(
        `again ${asked} ${turns.slice(0, at).some((other) => other.typed?.toLowerCase() === typed.toLowerCase())} ${forms}`,
      );
      if (turn.asks === undefined) note(`length ${Math.min(at, 12)} ${forms}`);

      for (const number of typed.split(/[ ,]+/).filter(Boolean).map(Number).filter(Number.isFinite)) {
        if (this.isNearLiteral(number) || Math.abs(number) <= 12) note(`value ${asked} ${number} ${forms}`);
        for (const [slot, shown] of latest)
          if (Math.abs(number - shown) <= 1) note(`near ${slot} ${Math.sign(number - shown)} ${forms}`);
      }
      if (turn.draws.length > 0) draws = turn.draws;
      for (const draw of draws.length > 8 ? [] : draws) {
        const face = faceOf(draw);
        if (draw.faces <= 16 || face === 0 || face === draw.faces - 1) note(`drew ${draw.site} ${face} ${forms}`);
      }
      const shown = clauses.flatMap((clause, n) =>
        clause.values.map((value, index) => ({ slot: `${index}:${clause.form}`, value, next: clauses[n + 1]?.form })),
      );
      for (const { slot, value, next } of shown) {
        note(`shown ${slot} ${this.classOf(slot, value)} ${next}`);
        if (value.number !== undefined) latest.set(slot, value.number);
      }
      const last = shown.filter(({ value }) => value.number !== undefined).slice(-VALUES_COMPARED);
      last.forEach((one, n) => {
        for (const other of last.slice(0, n))
          if (one.value.key === other.value.key) note(`tie ${one.slot} ${other.slot} ${forms}`);
      });
      before = forms;
    });
    return traits;
  }

  private classOf(slot: string, { number, key, decimals }: Value): string {
    if (number === undefined) return this.isAmongFirst(slot, key) ? key : "";
    if ((Number.isInteger(number) && Math.abs(number) <= SMALL_NUMBER) || this.isNearLiteral(number)) return key;
    return `${Math.sign(number)} ${Math.floor(Math.log10(Math.abs(number)))} ${decimals > 0 && Number.isInteger(number)}`;
  }

  private isNearLiteral(number: number): boolean {
    return [-1, 0, 1].some((step) => this.literals.has(number + step));
  }

  private wordingOf({ form, literal }: Clause): string {
    this.isAmongFirst(form, literal);
    return (this.wordings.get(form)?.size ?? 0) <= 6 ? literal : form;
  }

  private isAmongFirst(kind: string, wording: string): boolean {
    const known = this.wordings.get(kind) ?? new Set();
    this.wordings.set(kind, known);
    return (known.size < MAX_WORDINGS ? known.add(wording) : known).has(wording);
  }
}
