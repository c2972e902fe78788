import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import { TELLS } from "../../../referee/english.js";
import type { Mention } from "../../../referee/read/mentions.js";
import { means } from "../../../referee/read/sentences.js";
import { isBroken } from "../../../referee/session.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Turn, withArticle } from "./battle.js";
import { type BattleHearing, namesIn } from "./hearing.js";

const EFFECTS = { end: "ends the game", leave: "removes only that player" };

/** `ending`, and the reading of quit. True while the battle can be followed further. */
export function judgeEnd(hearing: BattleHearing, heard: Heard, turn?: Turn): boolean {
  const { findings, model, fail } = hearing;
  const { end, ended } = heard;
  const names = namesIn(hearing);
  const [survivor = ""] = names;
  const isOver = hearing.state.phase === "over" || !survivor;
  const quitLeaves = findings.quitReadings.has("leave");
  if (isBroken(end))
    return (
      isOver &&
      fail(
        "ending",
        "breaks when one player is left",
        `With only ${survivor} left, the program ${end.state} instead of ending.`,
        { causedBy: "runs" },
      )
    );
  // Once quitting is known to remove one player, an end after it is like any other early end.
  if (turn?.action === "quit" && !isOver && !(ended && quitLeaves)) return noteQuit(hearing, turn);
  if (!isOver) {
    const message = `${turn ? `After ${withArticle(turn.action)}` : "Before any move"}, the game ended with ${names.length} players left. It should go on until only one is.`;
    // Damage that lands on others may have killed them unseen.
    const causedBy = turn?.target && (findings.changes.length > 0 || model.stats.wrongColumn) ? "attack" : undefined;
    return (
      !ended ||
      fail(
        turn?.action === "pass" ? "pass-quit" : "ending",
        turn ? "ends too early" : "ends before the battle",
        message,
        { causedBy, blocks: true },
      )
    );
  }
  if (turn?.action === "quit" && !quitLeaves) return false;
  if (ended) return judgeWinner(hearing, heard, survivor);
  const kind = "goes on with one player";
  const message = `Only ${survivor} was left, but the game went on.`;
  if (!leaverActs(hearing, heard)) return fail("ending", kind, message);
  // A player who has left and takes a turn is another check's fault.
  if (turn?.action === "attack") findings.deadPlayOn ??= { kind, message, at: { exchange: end }, causedBy: "death" };
  return true;
}

function noteQuit(hearing: BattleHearing, quit: Turn): boolean {
  const { referee, battle, findings } = hearing;
  const [reading, other] = quit.ended ? (["end", "leave"] as const) : (["leave", "end"] as const);
  // A quitter who is only passed over comes round again.
  const later = battle.turns.slice(battle.turns.indexOf(quit));
  if (quit.ended || (later.length > battle.entrants.length && !later.some((turn) => leaverActs(hearing, turn))))
    findings.quitReadings.add(reading);
  const isAccepted = referee.accepted("quit", ["leave", "end"]).includes(reading);
  const message = `Here quitting ${EFFECTS[reading]}, but ${isAccepted ? "in another game" : "under this assignment"} it ${EFFECTS[other]}.`;
  if (!isAccepted || findings.quitReadings.size > 1) hearing.fail("pass-quit", "quit does the wrong thing", message);
  return !quit.ended;
}

function leaverActs({ standingOf, model }: BattleHearing, turn: Heard): boolean {
  return standingOf(model.actorIn(turn)?.name ?? "").left !== undefined;
}

function judgeWinner({ model, fail, doubt, reach }: BattleHearing, heard: Heard, survivor: string): false {
  const mentions = model.mentionsIn(heard);
  const closing = mentions.filter(({ words, said }) => !model.midGame.has(words) || means(said, "winner"));
  const namesSurvivor = ({ names }: Mention): boolean => names.includes(survivor);
  const cheers = closing.filter(({ template, said }) => TELLS.winner.test(template) || means(said, "winner"));
  const [claim, ...more] = cheers.filter(({ names }) =>
    names.some((name) => name !== END_OF_ROSTER || name === survivor),
  );
  const last = `${survivor} was the last player left, but`;
  if (claim && ![claim, ...more].some(namesSurvivor))
    return fail("ending", "the wrong player wins", `${last} the program names ${claim.names[0]} as the winner.`, {
      at: claim.said,
    });
  if ([...closing, ...(cheers[0] ? mentions.slice(mentions.indexOf(cheers[0])) : [])].some(namesSurvivor)) {
    reach("ending", "winner");
    return false;
  }
  if (cheers[0] && mentions.some((one) => namesSurvivor(one) && one.figures[1]))
    return doubt("ending", "The program tells of a win, but we could not tell whom it names.");
  return fail("ending", "no winner is named", `${last} was not named as the winner.`);
}
