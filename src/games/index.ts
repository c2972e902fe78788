import type { Game } from "../engine/game.js";
import { fantasyBattle } from "./fantasy-battle/index.js";
import { targetPractice } from "./target-practice/index.js";
import { vampireHunt } from "./vampire-hunt/index.js";

export const builtInGames: readonly Game[] = [vampireHunt, targetPractice, fantasyBattle];
