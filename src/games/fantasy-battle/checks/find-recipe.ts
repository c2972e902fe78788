import { valuesOf } from "../../../referee/java/calls.js";
import type { JavaResult, JavaValue } from "../../../referee/program.js";
import { bestBy } from "../../../statistics/tally.js";
import type { Species } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import type { CreatureClass, Recipe, Spelling } from "./creature-recipes.js";
import { acceptedReadings } from "./damage-readings.js";
import { judgeDamageSample } from "./damage-tests.js";

export interface FoundRecipe extends Recipe {
  /** False where the class gives no way to choose a species, so that its creatures' damage shows nothing. */
  setsSpecies: boolean;
}

/** How one creature came out. */
interface Probe {
  /** How many of its traits can be read, and are not as asked. */
  wrongTraits: number;
  dealsRightDamage: boolean;
  hasBonus: boolean;
  /** What it says its species is or, if it cannot say, how it was made. */
  species: string;
}

const ASKED = { name: "Vradok", strength: 23, hitPoints: 11 };
const KINDS = ["Balrog", "Cyberdemon"] as const;
const CALLS = 300;
/** So low that the right recipe is not passed over by chance. */
const ALPHA = 1e-8;

/** The recipe whose creatures come out as asked and, of those, act most like their species. */
export async function findRecipe(referee: BattleReferee, creature: CreatureClass): Promise<FoundRecipe | undefined> {
  const recipes = creature.recipes(await spellingsOf(referee));
  const tried: { recipe: Recipe; probes: Probe[] }[] = [];
  for (const recipe of recipes) {
    const { probes, stopped } = await tryRecipe(referee, creature, recipe);
    if (probes.length === KINDS.length) {
      tried.push({ recipe, probes });
      if (probes.every((probe) => probe.wrongTraits === 0 && (probe.dealsRightDamage || probe.hasBonus))) break;
    }
    if (stopped && recipe.bySubclass === recipes.at(-1)?.bySubclass) break;
  }
  const best = bestBy(tried, ({ probes }) => probes.reduce((sum, probe) => sum + scoreOf(probe), 0));
  if (best === undefined) return undefined;
  const { recipe, probes } = best;
  return { ...recipe, setsSpecies: recipe.bySubclass || probes[0]?.species !== probes[1]?.species };
}

function scoreOf({ wrongTraits, dealsRightDamage, hasBonus }: Probe): number {
  return 3 * Number(dealsRightDamage) + Number(hasBonus) - 10 * wrongTraits;
}

/** The program's own spelling comes first, as "CyberDemon" may be the only one that it knows. */
async function spellingsOf({ java }: BattleReferee): Promise<Spelling[]> {
  const literals = (await java?.source())?.find("string_literal").map(({ node }) => node.text.slice(1, -1)) ?? [];
  const asWritten: Spelling = (species) =>
    [species, ...literals].find(
      (text) => text.replace(/[ _-]/g, "").toLowerCase() === species.toLowerCase() && literals.includes(text),
    ) ?? species;
  return [
    asWritten,
    (species) => species,
    (species) => species.toLowerCase(),
    (species) => species.toUpperCase(),
    (species) => species.charAt(0).toLowerCase(),
    (species) => species.charAt(0),
  ];
}

/** Makes one creature of each kind. One that cannot be made gives no probe. */
async function tryRecipe(
  referee: BattleReferee,
  creature: CreatureClass,
  recipe: Recipe,
): Promise<{ probes: Probe[]; stopped: boolean }> {
  const reads = (["name", "strength", "hitPoints", "species"] as const).flatMap((trait) => {
    const step = creature.read(trait);
    return step === undefined ? [] : [{ trait, step }];
  });
  const makings = KINDS.map((kind) => ({ kind, steps: recipe.make({ ...ASKED, species: recipe.spell(kind) }, kind) }));
  const results = await referee.call(
    makings.map(({ kind, steps }) => {
      const damage = creature.call("getDamage", [], (recipe.bySubclass && creature.subclassFor(kind)) || creature.main);
      return [...steps, ...reads.map(({ step }) => step), ...(damage ? [{ ...damage, times: CALLS }] : [])];
    }),
  );
  const probes = makings.flatMap(({ kind, steps }, index): Probe[] => {
    const own: readonly JavaResult[] = results[index] ?? [];
    if (!own.slice(0, steps.length).every((result) => "values" in result)) return [];
    const traits = new Map(reads.map(({ trait }, at) => [trait, valuesOf(own[steps.length + at])?.[0]]));
    const amounts = (valuesOf(own[steps.length + reads.length]) ?? []).map(Number);
    // A number that the creature drew for itself may be the one asked for by chance.
    const given = steps.flatMap((step) => ("args" in step ? step.args : []));
    const wrong = [...traits].filter(
      ([trait, value]) => trait !== "species" && !(value === ASKED[trait] && given.includes(value)),
    );
    return [
      {
        wrongTraits: wrong.length,
        dealsRightDamage: isRightDamage(referee, kind, traits, amounts),
        hasBonus: wrong.every(([trait]) => trait === "name") && amounts.some((amount) => amount > ASKED.strength),
        species: JSON.stringify(traits.has("species") ? (traits.get("species") ?? null) : steps),
      },
    ];
  });
  return { probes, stopped: results.flat().some((result) => "stopped" in result) };
}

function isRightDamage(
  referee: BattleReferee,
  species: Species,
  traits: ReadonlyMap<string, JavaValue | undefined>,
  amounts: readonly number[],
): boolean {
  const sample = {
    species,
    strength: Number(traits.get("strength")),
    hitPoints: Number(traits.get("hitPoints")),
    amounts,
  };
  return (
    amounts.length > 0 &&
    acceptedReadings(referee).some((reading) => judgeDamageSample(sample, reading, ALPHA) === undefined)
  );
}
