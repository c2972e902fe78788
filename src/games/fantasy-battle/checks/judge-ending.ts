import { means } from "../../../referee/sentences.js";
import { type Exchange, endOf, isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { END_OF_ROSTER } from "../rules.js";
import type { Turn } from "./battle.js";
import type { Hearing } from "./judge-battle.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { actorIn } from "./read-turns.js";

const WIN_CUE = /\b(?:w[io]n|winner|victor\w*|champion|congr\w+|last|only|surviv\w+|triumph\w*)\b/;

/** `ending`, and the reading of quit. True while the battle can be followed further. */
export function judgeEnd(hearing: Hearing, exchanges: readonly Exchange[], turn: Turn | undefined): boolean {
  const { table, findings, fail } = hearing;
  const end = endOf(exchanges);
  const at = { exchange: end };
  const [survivor = "", another] = table.fighters;
  if (isBroken(end) && another === undefined) {
    const message = `With only ${survivor} left, the program ${end.state} instead of ending.`;
    fail("ending", { kind: "breaks when one player is left", message, at, causedBy: "runs" });
  }
  if (isBroken(end) || end.state === "unsure") return false;
  const ended = hasEnded(end);
  const quitLeaves = findings.quitReadings.has("leave");
  if (another !== undefined) {
    // Once quitting is known to remove one player, an end after it is like any other early end.
    if (turn?.action === "quit" && !(ended && quitLeaves)) noteQuit(hearing, turn, ended);
    else if (ended) failEarlyEnd(hearing, end, turn);
    return !ended;
  }
  if (turn?.action === "quit" && !quitLeaves) return false;
  const goesOn = { kind: "goes on with one player", message: `Only ${survivor} was left, but the game went on.`, at };
  if (ended) judgeWinner(hearing, exchanges, survivor);
  else if (!leaverActs(hearing, exchanges)) fail("ending", goesOn);
  else {
    // A player who has left and takes a turn is another check's fault.
    if (turn?.action === "attack") findings.deadPlayOn ??= { ...goesOn, causedBy: "death" };
    return true;
  }
  return false;
}

function noteQuit(hearing: Hearing, quit: Turn, ended: boolean): void {
  const { referee, battle, findings, fail } = hearing;
  const reading = ended ? "end" : "leave";
  // A quitter who is only passed over comes round again.
  const later = battle.turns.slice(battle.turns.indexOf(quit));
  const isGone =
    later.length > battle.entrants.length && !later.some(({ exchanges }) => leaverActs(hearing, exchanges));
  if (ended || isGone) findings.quitReadings.add(reading);
  const accepted = referee.accepted("quit", ["leave", "end"]).includes(reading);
  if (accepted && findings.quitReadings.size < 2) return;
  const effects = { end: "ends the game", leave: "removes only that player" };
  const other = effects[ended ? "leave" : "end"];
  const message = `Here quitting ${effects[reading]}, but ${accepted ? "in another game" : "under this assignment"} it ${other}.`;
  fail("pass-quit", { kind: "quit does the wrong thing", message, at: { exchange: endOf(quit) } });
}

function failEarlyEnd({ table, fail }: Hearing, exchange: Exchange, turn: Turn | undefined): void {
  const when = turn === undefined ? "Before any move" : `After ${turn.action === "attack" ? "an" : "a"} ${turn.action}`;
  fail(turn?.action === "pass" ? "pass-quit" : "ending", {
    kind: turn === undefined ? "ends before the battle" : "ends too early",
    message: `${when}, the game ended with ${table.fighters.length} players left. It goes on until only one is.`,
    at: { exchange },
    causedBy: turn?.action === "attack" ? "attack" : undefined,
  });
}

function leaverActs({ left, model }: Hearing, exchanges: readonly Exchange[]): boolean {
  return left.has(actorIn(exchanges, model.turnLine, model.reader)?.name ?? "");
}

function judgeWinner({ model, fail, reach, referee }: Hearing, exchanges: readonly Exchange[], survivor: string): void {
  const mentions = mentionsIn(exchanges, model.reader);
  const closing = mentions.filter(({ words, said }) => !model.midGame.has(words) || means(said, "winner"));
  const namesPlayer = ({ names }: Mention): boolean =>
    names.some((name) => name !== END_OF_ROSTER || name === survivor);
  const namesSurvivor = ({ names }: Mention): boolean => names.includes(survivor);
  const cheers = closing.filter(({ template }) => WIN_CUE.test(template));
  const claims = cheers.filter(namesPlayer);
  const [claim] = claims;
  const afterCheer = cheers[0] === undefined ? [] : mentions.slice(mentions.indexOf(cheers[0]));
  if (claim !== undefined && !claims.some(namesSurvivor)) {
    const message = `${survivor} was the last player left, but the program names ${claim.names[0]} as the winner.`;
    fail("ending", { kind: "the wrong player wins", message, at: claim.said });
  } else if (closing.some(namesSurvivor) || afterCheer.some(namesSurvivor)) reach("winner");
  else if (cheers.length > 0 && mentions.some((one) => namesSurvivor(one) && one.figures.length > 1)) {
    referee.doubt("ending", "The program tells of a win, but we could not tell whom it names.");
  } else {
    const message = `${survivor} was the last player left, but was not named as the winner.`;
    fail("ending", { kind: "no winner is named", message, at: { exchange: endOf(exchanges) } });
  }
}
