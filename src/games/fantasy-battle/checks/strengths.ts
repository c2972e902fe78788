import type { Place } from "../../../referee/session.js";
import type { Species } from "../damage.js";

/** An attack, with what was known of the attacker when it was made. */
export interface Attack {
  attacker: string;
  species: Species | undefined;
  strength: number | undefined;
  hitPoints: number | undefined;
  /** The numbers that the program printed about it, which may include its damage. */
  announced: readonly number[];
}

/** What one or more attacks in a row did to a player. */
export interface Wound {
  attacks: readonly Attack[];
  target: string;
  before: number;
  /** 0 also where the player was removed and no strength was shown. */
  after: number;
  shown: boolean;
  /** Whether the target also passed in that time. */
  passed: boolean;
  at: Place;
}

/** One player's numbers: as last shown, and the attacks since. */
interface Standing {
  strength: number | undefined;
  hitPoints: number | undefined;
  unseen: Attack[];
  passed: boolean;
}

export class Strengths {
  private readonly standings = new Map<string, Standing>();

  of(name: string): Standing {
    const standing = this.standings.get(name) ?? {
      strength: undefined,
      hitPoints: undefined,
      unseen: [],
      passed: false,
    };
    this.standings.set(name, standing);
    return standing;
  }

  /** The strength now, if no attack has come since it was shown. */
  current(name: string): number | undefined {
    const { strength, unseen } = this.of(name);
    return unseen.length === 0 ? strength : undefined;
  }

  /** Takes up from a strength that the program shows, and gives what the attacks since the last one did. */
  settle(target: string, after: number, shown: boolean, at: Place): Wound | undefined {
    const standing = this.of(target);
    const { strength: before, unseen: attacks, passed } = standing;
    Object.assign(standing, { strength: after, unseen: [], passed: false });
    return before === undefined ? undefined : { attacks, target, before, after, shown, passed, at };
  }
}
