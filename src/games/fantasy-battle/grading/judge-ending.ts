import { means } from "../../../referee/sentences.js";
import { type Exchange, isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { END_OF_ROSTER } from "../rules.js";
import { lastOf, type Turn } from "./battle.js";
import type { Hearing } from "./judge-battle.js";
import { mentionsIn } from "./mentions.js";
import { actorIn } from "./read-turns.js";

const WIN_CUE = /\b(?:w[io]n|winner|victor\w*|champion|congr\w+|last|only|surviv\w+|triumph\w*)\b/;

/** `ending`, and the reading of quit. True while the battle rightly goes on. */
export function judgeEnd(hearing: Hearing, exchanges: readonly Exchange[], turn: Turn | undefined): boolean {
  const { table, referee, findings, fail, model } = hearing;
  const end = lastOf(exchanges);
  const at = { exchange: end };
  const [survivor] = table.fighters;
  const several = table.fighters.length > 1;
  if (isBroken(end) && !several) {
    fail("ending", {
      kind: "breaks when one player is left",
      message: `With only ${survivor} left, the program ${end.state} instead of ending.`,
      at,
      causedBy: "runs",
    });
  }
  if (isBroken(end) || end.state === "unsure") return false;
  const ended = hasEnded(end);
  if (turn?.action === "quit" && several) {
    const reading = ended ? "end" : "leave";
    const stays = !ended && hearing.left.has(actorIn(exchanges, model.turnLine, model.reader)?.name ?? "");
    if (!stays && (ended || quitterIsGone(hearing, turn))) findings.quitReadings.add(reading);
    if (!referee.accepted("quit", ["leave", "end"]).includes(reading) || findings.quitReadings.size > 1) {
      const rule =
        findings.quitReadings.size > 1
          ? "In another game it did the other."
          : `Here, quitting should ${ended ? "remove only that player" : "end the game"}.`;
      fail("pass-quit", {
        kind: "quit does the wrong thing",
        message: `Quitting ${ended ? "ended the game" : "removed only that player"}. ${rule}`,
        at,
      });
    }
    return !ended;
  }
  if (several && ended) {
    const check = turn?.action === "pass" ? "pass-quit" : "ending";
    const message = `The game ended with ${table.fighters.length} players left. It goes on until only one is.`;
    fail(check, {
      kind: turn === undefined ? "ends before the battle" : "ends too early",
      message,
      at,
      causedBy: turn?.action === "attack" ? "attack" : undefined,
    });
  }
  if (several) return !ended;
  if (!ended) {
    if (turn?.action === "quit" && !findings.quitReadings.has("leave")) return false;
    // A dead player who takes a turn is the death check's fault.
    if (hearing.left.has(actorIn(exchanges, model.turnLine, model.reader)?.name ?? "")) return true;
    fail("ending", {
      kind: "goes on with one player",
      message: `Only ${survivor} was left, but the game went on.`,
      at,
    });
  } else if (survivor !== undefined && (turn?.action !== "quit" || findings.quitReadings.has("leave")))
    judgeWinner(hearing, exchanges, survivor);
  return false;
}

// A quitter who is only passed over comes round again.
function quitterIsGone({ battle, left, model }: Hearing, quit: Turn): boolean {
  const later = battle.turns.slice(battle.turns.indexOf(quit));
  const actors = later.map(({ exchanges }) => actorIn(exchanges, model.turnLine, model.reader)?.name ?? "");
  return later.length > battle.entrants.length && !actors.some((name) => left.get(name) === "quit");
}

function judgeWinner({ model, fail, reach, referee }: Hearing, exchanges: readonly Exchange[], survivor: string): void {
  const mentions = mentionsIn(exchanges, model.reader);
  const closing = mentions.filter(({ words, said }) => !model.midGame.has(words) || means(said, "winner"));
  const players = (names: readonly string[]): string[] =>
    names.filter((name) => name !== END_OF_ROSTER || name === survivor);
  const claims = closing.filter(({ template, names }) => WIN_CUE.test(template) && players(names).length > 0);
  const [claim] = claims;
  const at = { exchange: lastOf(exchanges) };
  if (claim !== undefined && !claims.some(({ names }) => names.includes(survivor))) {
    fail("ending", {
      kind: "the wrong player wins",
      message: `${survivor} was the last player left, but the program names ${claim.names[0]} as the winner.`,
      at: claim.said,
    });
    return;
  }
  const cue = closing.findLastIndex(({ template }) => WIN_CUE.test(template));
  const afterCue = cue === -1 ? [] : mentions.slice(mentions.indexOf(closing[cue] as (typeof closing)[number]));
  if ([...closing, ...afterCue].some(({ names }) => names.includes(survivor))) reach("winner");
  else if (
    cue !== -1 &&
    !afterCue.some(({ names }) => players(names).length > 0) &&
    model.stats.rows.size > 0 &&
    mentions.some(({ template }) => model.stats.rows.has(template))
  ) {
    referee.doubt("ending", "The program tells of a win, but we could not tell whom it names.");
  } else
    fail("ending", {
      kind: "no winner is named",
      message: `${survivor} was the last player left, but was not named as the winner.`,
      at,
    });
}
