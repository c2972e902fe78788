import { expectWording } from "./expect-wording.js";
import type { HuntFacts } from "./facts.js";
import type { Cave, HuntReferee } from "./hunt.js";
import { judgeBlood } from "./judge-blood.js";
import { judgeEnding } from "./judge-ending.js";
import { judgePosition, type Trust } from "./judge-position.js";

/** More games show no new message. */
const WORDING_GAMES = 200;

/** Every check that single games decide. `badDistance` says that findDistance is already charged. */
export function judgeLogic(referee: HuntReferee, games: readonly HuntFacts[], cave: Cave, badDistance: boolean): Trust {
  const trust = judgePosition(referee, games, cave);
  if (badDistance) referee.explain("distance", "find-distance");
  judgeBlood(referee, games, cave);
  judgeEnding(referee, games, trust, cave);
  expectWording(referee, games.slice(0, WORDING_GAMES), trust);
  return trust;
}
