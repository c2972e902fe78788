import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { isBroken } from "../../referee/session.js";
import { shareOf } from "../../statistics/tally.js";
import { timedDraws } from "../dice/decks.js";
import { isWordForWord, type Played } from "../follow.js";
import { textOf } from "../recording.js";
import { isJudged } from "../rubric-lines.js";
import { tellingWords } from "../standard.js";
import type { Judged } from "./judge.js";
import { triesDrawings } from "./judge-drawings.js";
import { triesPassages } from "./judge-passages.js";
import { rateOf } from "./partner.js";

/** `unread`: it may well be this homework, but nothing that it prints could be matched. */
export type Attempt = "attempt" | "reads nothing" | "stub" | "other homework" | "unread";

const LEAST_SHARED_WORDS = 0.3;
const ENOUGH_WORDS = 6;
const MOST_SIZES_OF_STUB = 3;
const LEAST_WITH_SAME_DICE = 3;

/** Whether a program is an attempt at this homework at all. */
export function attemptOf({ pairing, findings }: Judged): Attempt {
  const games = findings.map(({ played }) => played);
  const { standard, signs, partners, hearing } = pairing;
  const openings = games.flatMap(({ turns }) => turns.slice(0, 1));
  if (openings.every((turn) => isBroken(turn) || turn.state === "unsure")) return "attempt";
  if (standard.readsInput && openings.every(({ state }) => state !== "waiting")) return "reads nothing";

  const judged = [...standard.script.messages.values()].filter(isJudged);
  const shownFacts = judged
    .flatMap(({ slots }) => slots)
    .filter((slot) => {
      const { main } = partners.of(slot);
      const isProven =
        main !== undefined &&
        main.agreed.size >= Math.min(3, games.length) &&
        rateOf(main) >= 0.7 &&
        main.hits >= Math.min(5, games.length);
      return (
        slot.kind === "fact" &&
        (isProven || (main?.isSameWording && (partners.isVarying(main.slot) || games.length === 1)))
      );
    });
  const events = judged.filter(({ kind }) => kind === "event");
  // In few games an event comes too seldom to prove anything, but several that are each told exactly do.
  const exact = events.filter((one) => signs.of(one).some(({ precision, reach }) => precision === 1 && reach === 1));
  const toldEvents = events.filter(
    (message) =>
      (exact.length >= 3 && exact.includes(message)) ||
      signs
        .of(message)
        .some(
          ({ precision, reach, isSameWording }) =>
            isSameWording || (precision > 0.9 && reach > 0.6 && message.count >= 5),
        ),
  );
  const words = tellingWords(
    games
      .slice(0, 40)
      .map((played) => textOf(played).slice(0, 4000))
      .join("\n"),
  );
  const likeness = standard.likeness(words.join(" "));
  const soundsRight = likeness >= 2 && likeness >= LEAST_SHARED_WORDS * words.length;
  if (shownFacts.length + toldEvents.length >= (soundsRight || judged.length <= 2 ? 1 : 2)) return "attempt";
  const meetings = games.flatMap((played) => hearing.meetingsIn(played));
  if (games.every(isWordForWord)) return "attempt";
  if (triesPassages(meetings) || triesDrawings(pairing, meetings)) return "attempt";

  const isCutShort = shareOf(games, ({ turns }) => isBroken(turns.at(-1) ?? { output: "", state: "exited" })) > 0.5;
  const typed = (played: Played): string[] =>
    played.game.turns.flatMap((turn) => turn.typed?.toLowerCase().split(/[\s,]+/) ?? []);
  const replies = games.map((played) => {
    const echoes = typed(played);
    const clauses = played.turns.flatMap(({ output }) => hearing.said(output).clauses);
    const tokens = clauses.flatMap(({ text }) => text.toLowerCase().match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? []);
    return tokens.filter((token) => !echoes.some((echo) => echo === token || Number(echo) === Number(token)));
  });
  const usual = new Set(replies.reduce((longest, tokens) => (tokens.length > longest.length ? tokens : longest), []));
  // A table of noughts still has as many rows as were asked for.
  const lastSizes = new Set(games.map(({ turns }) => hearing.said(turns.at(-1)?.output ?? "").clauses.length));
  const neverVaries =
    !isCutShort &&
    lastSizes.size <= MOST_SIZES_OF_STUB &&
    replies.every((tokens) => tokens.every((token) => usual.has(token))) &&
    shareOf(games, ({ turns }) => turns.length <= 4 || usual.size <= 12) === 1;
  if (standard.script.isConstant && soundsRight) return "attempt";
  const mustVary = judged.length > 0 && !standard.script.isConstant;
  if (neverVaries && mustVary && (soundsRight || words.length < 4)) return "stub";
  const inStep = shareOf(
    games,
    ({ turns, game }) => turns.length === game.turns.length && (turns.at(-1)?.state === "exited") === game.ended,
  );
  const endsAlike = inStep > 0.9;
  const cards = words.filter((word) => standard.script.reader.clauses.words.has(word));
  const hasSameLuck = cards.length >= ENOUGH_WORDS || (likeness >= LEAST_WITH_SAME_DICE && hasSameDice(games));
  const hasBoard = games.some((played) =>
    hearing.meetingsIn(played).some(({ due, said }) => due.wordings.has(BOARD_FORM) && said.wordings.has(BOARD_FORM)),
  );
  // With the solution's cards, dice or board, all else may follow from one difference at the start.
  // Where all that the solution shows comes from luck, other luck leaves nothing in common.
  const mayBeOtherLuck =
    standard.hasLuck && events.length === 0 && endsAlike && games.some(({ turns }) => timedDraws(turns).length > 0);
  const unlike =
    ((standard.hasLuck && hasSameLuck) || hasBoard || mayBeOtherLuck) && !isCutShort ? "unread" : "other homework";
  // Two programs may take the same input and have nothing else in common.
  if (likeness === 0 && words.length >= ENOUGH_WORDS && shownFacts.length === 0 && !isCutShort)
    return toldEvents.length === 0 || !endsAlike ? unlike : "unread";
  const isPartlyAlike =
    likeness >= 2 ? shownFacts.length + toldEvents.length > 0 : shownFacts.length > 0 && inStep > 0.5;
  if (!soundsRight && !isPartlyAlike && !(endsAlike && standard.readsInput && !neverVaries)) return unlike;
  const hasPartner = judged.some(({ slots }) =>
    slots.some((slot) => (slot.kind === "fact" || slot.kind === "choice") && partners.of(slot).main),
  );
  return isCutShort || hasPartner ? "attempt" : "unread";
}

function hasSameDice(games: readonly Played[]): boolean {
  const [due, own] = [games.map(({ game }) => game), games].map((all) => {
    const sizes = new Set(all.flatMap(({ turns }) => timedDraws(turns).map(({ faces }) => faces)));
    return [...sizes].sort().join();
  });
  return due === own && Boolean(due) && due !== "0";
}
