import type { Grader } from "../../../referee/grader.js";
import type { BattleRules } from "../settings.js";
import { type BattleReferee, battleReader } from "./battle.js";
import { CROWD, playCampaign } from "./campaign.js";
import { findCommander } from "./commander.js";
import { CREATURE_METHODS, checkCreatureClass } from "./creature-contract.js";
import { findCreatureClass, findRecipe } from "./creature-recipes.js";
import { concludeBattles, followBattles } from "./judge.js";
import { checkDamageByCalls } from "./odds-by-calls.js";
import { checkDamageByPlay } from "./odds-by-play.js";
import { saved } from "./saved.js";

const begun = { dependsOn: ["roster", "ending", "pass-quit"] };
const fought = { dependsOn: ["roster", "attack", "ending", "death"] };

export const grader: Grader<BattleRules> = {
  checks: [
    { id: "roster", title: "Any number of players join, with the species chosen", points: 10 },
    { id: "turn-order", title: "Turns go round in order, also after a death", points: 10, ...begun },
    {
      id: "attack",
      title: "Only the chosen opponent's strength falls, by a possible amount",
      points: 10,
      dependsOn: ["roster", "ending"],
    },
    { id: "death", title: "Strength stops at 0, and a player is removed then and not before", points: 10, ...fought },
    { id: "pass-quit", title: "Pass moves on, quit leaves or ends, and either case works", points: 5, ...begun },
    { id: "ending", title: "The last player is named the winner, and the program ends", points: 5, ...fought },
    { id: "damage-odds", title: "Each species' damage has the right odds", points: 10, statistical: true, ...fought },
    {
      id: "creature-class",
      title: "Creature has the handout's methods, starting values and exceptions",
      points: 15,
      javaOnly: true,
    },
  ],
  vocabulary: ["balrog", "demon", "human", "species", "attack", "strength", "fantasy", "players"],
  requiredNames: ["Creature", ...CREATURE_METHODS],
  play,
  saved,
};

async function play(referee: BattleReferee): Promise<void> {
  referee.reader = battleReader(referee.messages);
  const creature = await findCreatureClass(referee);
  const recipe = creature && (await findRecipe(referee, creature));
  if (referee.java !== undefined) await checkCreatureClass(referee, creature, recipe);
  const commander = await findCommander(referee);
  if (commander === undefined || !referee.soundsLikeTheGame) return referee.giveUp();
  const known = recipe?.setsSpecies ? await checkDamageByCalls(referee, recipe.sampler) : undefined;
  const { battles, model } = await playCampaign(commander);
  const findings = followBattles(referee, battles, model);
  const showsBlows = findings.wounds.length > 0 && !referee.hasFailed("attack") && !referee.hasFailed("damage-odds");
  if (!known && showsBlows) await checkDamageByPlay(commander, model, findings);
  concludeBattles(referee, findings, CROWD, known);
}
