import type { Dice } from "../../engine/dice.js";
import type { Player } from "../../engine/game.js";
import { allCells, Candidates } from "./candidates.js";
import type { Cell, VampireMove, VampireView } from "./rules.js";
import type { VampireRules } from "./settings.js";

export type Hunter = Player<VampireView, VampireMove>;

const HONEST: VampireMove = Object.freeze({ cheat: false });

export function randomHunter({ caveSize }: VampireRules): Hunter {
  const cells = allCells(caveSize);
  return honest((_view, dice) => cells[dice.roll("cell", 0, cells.length - 1)] as Cell);
}

export function sweepHunter({ caveSize }: VampireRules): Hunter {
  const cells = allCells(caveSize);
  return honest(({ turns }) => cells[turns] as Cell);
}

export function consistentHunter({ caveSize }: VampireRules): Hunter {
  const candidates = new Candidates(caveSize);
  return honest((view, dice) => {
    candidates.learn(view);
    return candidates.guess(candidates.at(dice.roll("cell", 0, candidates.count - 1)));
  });
}

export function trilaterateHunter({ caveSize }: VampireRules): Hunter {
  const candidates = new Candidates(caveSize);
  return honest((view) => {
    candidates.learn(view);
    return candidates.guess(view.turns < 2 ? { x: view.turns * (caveSize - 1), y: 0 } : candidates.at(0));
  });
}

export function cheatHunter(): Hunter {
  return { move: ({ victim }) => victim ?? { cheat: true } };
}

/** Walks from the middle while it gets nearer: right, then left if right was no help, and then the same up and down. */
export function hotColdHunter({ caveSize }: VampireRules): Hunter {
  const middle = Math.floor((caveSize - 1) / 2);
  let best: Cell = { x: middle, y: middle };
  let tried = best;
  let bestDistance = 0;
  let heading = 0;
  let advanced = false;
  const turn = (): void => {
    heading += advanced ? 2 : 1;
    advanced = false;
  };
  return honest(({ turns, distance }) => {
    if (turns === 0) {
      tried = { x: middle, y: middle };
      bestDistance = Number.POSITIVE_INFINITY;
      heading = 0;
      return tried;
    }
    if (distance < bestDistance) {
      best = tried;
      bestDistance = distance;
      advanced = turns > 1 && heading % 2 === 0;
    } else turn();
    for (;;) {
      const stride = heading % 2 === 0 ? 1 : -1;
      tried = heading < 2 ? { x: best.x + stride, y: best.y } : { x: best.x, y: best.y + stride };
      if (Math.min(tried.x, tried.y) >= 0 && Math.max(tried.x, tried.y) < caveSize) return tried;
      turn();
    }
  });
}

export function honest(guess: (view: VampireView, dice: Dice) => Cell): Hunter {
  return { move: (view, dice) => (view.phase === "cheat" ? HONEST : guess(view, dice)) };
}
