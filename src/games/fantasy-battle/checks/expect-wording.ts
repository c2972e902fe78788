import { ANY_LINE, asked, type Expected } from "../../../referee/expected-text.js";
import { endOf } from "../../../referee/session.js";
import { actionMenu, render, speciesMenu } from "../dialogue.js";
import { END_OF_ROSTER, type Fighter } from "../rules.js";
import type { BattleRules } from "../settings.js";
import { type Battle, type BattleReferee, NAMES, type Turn } from "./battle.js";
import type { Hearing } from "./judge-battle.js";

const NAME_PROMPT = asked({ prompt: { message: "namePrompt" } });
/** A Balrog's two attacks may each be announced, with a bonus. */
const DAMAGE_LINES = [ANY_LINE, ANY_LINE, ANY_LINE, ANY_LINE, ANY_LINE];
/** Longer battles show no new message. */
const WORDING_GAMES = 40;

export function openingOf(rules: BattleRules): Expected[] {
  return [...render({ type: "welcome" }, rules), ...NAME_PROMPT];
}

export function expectRoster({ wording, rules }: BattleReferee, { opening, entrants, start }: Battle): void {
  if (endOf(opening).state === "waiting") wording.expect(opening, openingOf(rules));
  for (const { name, exchanges, letter } of start.length > 0 ? entrants.slice(0, 5) : entrants.slice(0, -1)) {
    if (letter !== undefined) wording.expect(exchanges, [...asked(speciesMenu(name)), ...NAME_PROMPT]);
  }
}

export function expectStart(hearing: Hearing): void {
  const { referee, battle } = hearing;
  const spare = { optional: asked(speciesMenu(END_OF_ROSTER)) };
  referee.wording.expect(battle.start, [
    spare,
    ...tableOf(hearing),
    ...render({ type: "ready" }, referee.rules),
    ...nextOf(hearing),
  ]);
}

export function expectTurn(hearing: Hearing, turn: Turn): void {
  const { referee, battle, table, findings } = hearing;
  if (battle.session.index > WORDING_GAMES || table.fighters.includes(END_OF_ROSTER) || turn.target === END_OF_ROSTER)
    return;
  const ended = endOf(turn).state !== "waiting";
  if ((ended && table.fighters.length > 1) || (turn.action === "quit" && !findings.quitReadings.has("leave"))) return;
  if (turn.action !== "attack") {
    referee.wording.expect(turn.exchanges, [ANY_LINE, { optional: tableOf(hearing) }, ...nextOf(hearing)]);
    return;
  }
  const death = hearing.left.has(turn.target ?? "")
    ? render({ type: "death", name: turn.target ?? "" }, referee.rules)
    : [];
  const rows = table.fighters.length > 1 ? tableOf(hearing) : [];
  referee.wording.expect(turn.exchanges, [
    ...asked({ prompt: { message: "opponentPrompt" } }),
    ...DAMAGE_LINES,
    ...death,
    ...rows,
    ...nextOf(hearing),
  ]);
}

function tableOf({ table, battle, strengths, referee }: Hearing): Expected[] {
  const fighters = battle.entrants.flatMap(({ name, species }, seat): Fighter[] => {
    const { strength = 0, hitPoints = 0 } = strengths.of(name);
    return table.fighters.includes(name) ? [{ seat, name, species, strength, hitPoints }] : [];
  });
  return render({ type: "table", fighters }, referee.rules);
}

function nextOf({ table, referee }: Hearing): Expected[] {
  const name = table.fighters[table.current] ?? NAMES[0] ?? "";
  return table.fighters.length > 1 ? asked(actionMenu(name)) : render({ type: "winner", name }, referee.rules);
}
