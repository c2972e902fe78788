import type { SentenceReader } from "../../../referee/sentences.js";
import { endOf, isBroken } from "../../../referee/session.js";
import { chokedOnInput, questionText } from "../../../referee/side-questions.js";
import { bestBy } from "../../../statistics/tally.js";
import { type BattleReferee, NAMES } from "./battle.js";
import { Commander, type Dialect, OPPONENT_STYLES } from "./commander.js";
import { CHOICE_STYLES } from "./menus.js";

/** How far a trial game got. Each stage depends on one part of the dialect. */
const STAGE = { nowhere: 0, recruited: 1, askedForTarget: 2, brokeInAttack: 3, attacked: 4 } as const;

/** Finds the dialect by trial. Undefined when players cannot even be signed up. */
export async function findCommander(referee: BattleReferee, reader: SentenceReader): Promise<Commander | undefined> {
  const attempt = async (dialect: Dialect) => {
    const commander = new Commander(referee, reader, dialect);
    const battle = await commander.begin({ species: ["Human", "Elf", "Cyberdemon", "Balrog"] });
    const { session, entrants } = battle;
    session.trial = true;
    const result = (stage: number, question = "") => ({ commander, dialect, stage, session, question });
    if (
      entrants.length < 2 ||
      entrants.some(({ letter, refused, exchanges }) => letter === undefined || refused || isBroken(endOf(exchanges)))
    ) {
      return result(STAGE.nowhere);
    }
    if (!commander.canMove(battle)) return result(STAGE.recruited);
    const names = NAMES.slice(0, entrants.length);
    const turn = await commander.move(battle, { action: "attack", target: names.at(-1) }, names, names[0] ?? "");
    const [asked] = turn.exchanges;
    if (turn.refused === "action" || asked === undefined || chokedOnInput(asked)) return result(STAGE.recruited);
    const question =
      /^\W*\d\W/m.test(asked.output) && !/\bname\b/i.test(questionText(asked)) ? "number" : questionText(asked);
    if (turn.refused === "target" || chokedOnInput(session.last)) return result(STAGE.askedForTarget, question);
    return result(isBroken(session.last) ? STAGE.brokeInAttack : STAGE.attacked, question);
  };
  let best = await attempt({ species: "menu", action: "menu", opponent: "name" });
  const improve = async (goal: number, changes: readonly Partial<Dialect>[]): Promise<void> => {
    for (const change of changes) {
      if (best.stage >= goal || best.session.last.state === "hung") return;
      best = bestBy([best, await attempt({ ...best.dialect, ...change })], ({ stage }) => stage) ?? best;
    }
  };
  await improve(
    STAGE.recruited,
    CHOICE_STYLES.slice(1).map((species) => ({ species })),
  );
  if (best.stage >= STAGE.recruited)
    await improve(
      STAGE.askedForTarget,
      CHOICE_STYLES.slice(1).map((action) => ({ action })),
    );
  if (best.stage >= STAGE.askedForTarget) {
    // A program that wants a number may pass over a name in silence.
    if (/number|index|#/i.test(best.question) && !/\bname\b/i.test(best.question)) {
      best = bestBy([await attempt({ ...best.dialect, opponent: "listed" }), best], ({ stage }) => stage) ?? best;
    }
    await improve(
      STAGE.attacked,
      OPPONENT_STYLES.slice(1).map((opponent) => ({ opponent })),
    );
  }
  const { opening } = best.session;
  const asksLikeHandout = reader.in(opening).some(({ sentence }) => sentence.meanings.includes("namePrompt"));
  return best.stage > STAGE.nowhere || asksLikeHandout || opening.state !== "waiting" ? best.commander : undefined;
}
