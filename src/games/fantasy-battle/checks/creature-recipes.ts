import { valuesOf } from "../../../referee/java/calls.js";
import { isCalled, StudentClass } from "../../../referee/java/student-class.js";
import type { JavaClass, JavaStep, JavaValue } from "../../../referee/program.js";
import { bestBy } from "../../../statistics/tally.js";
import { isSpecies, SPECIES, type Species } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import { acceptedReadings } from "./damage-readings.js";
import { judgeDamageSample, type Sampler } from "./odds-by-calls.js";

export type Traits = { name: string; species: string; strength: number; hitPoints: number };

/** One way to make a creature. `order` swaps the two words, the two numbers or both. */
type Way = { bySubclass: boolean; byInit: boolean; spell(species: Species): string; order: number };

const NUMBER = /^(?:int|long|double|java\.lang\.Integer)$/;
const FIELDS = {
  name: /name$/i,
  strength: /strength|^str$/i,
  hitPoints: /hit_?p|^hp$/i,
  species: /species|^type$|^race$/i,
};
const ASKED = { name: "Vradok", strength: 23, hitPoints: 11 };
/** The level is so low that the right recipe is not passed over by chance. */
const PROBE = { calls: 300, alpha: 1e-8 };

/** Makes one of the student's creatures: by init, a constructor, a subclass or setters. */
export class Recipe {
  /** False where the class gives no way to choose a species, so that its creatures' damage shows nothing. */
  setsSpecies = false;

  constructor(
    readonly creature: StudentClass,
    readonly way: Way,
  ) {}

  make({ name, species: kind, strength, hitPoints }: Traits): JavaStep[] {
    const { creature, way } = this;
    const type = this.classOf(kind);
    const species = isSpecies(kind) ? way.spell(kind) : kind;
    const argumentsFor = (parameters: readonly string[]): JavaValue[] => {
      const words = way.order & 1 ? [species, name] : [name, species];
      const numbers = way.order & 2 ? [hitPoints, strength] : [strength, hitPoints];
      return parameters.map(
        (one) => (one === "java.lang.String" ? words.shift() : NUMBER.test(one) ? numbers.shift() : species) ?? null,
      );
    };
    const isTrait = (one: string): boolean =>
      /^(?:java\.lang\.String|char)$/.test(one) ||
      NUMBER.test(one) ||
      creature.all.some((other) => other.name === one && other.constants[0]);
    const init = way.byInit ? creature.method("init", 4, type) : undefined;
    const usable = type.constructors
      .map(({ parameters }) => parameters)
      .filter((parameters) => parameters.every(isTrait));
    const parameters = bestBy(usable, ({ length }) => (init ? -length : length)) ?? [];
    const setters = Object.entries({
      setSpecies: species,
      setName: name,
      setStrength: strength,
      setHitPoints: hitPoints,
    });
    const settings =
      parameters.length < 4
        ? setters.slice(Number(type !== creature.main)).map(([setter, value]) => creature.call(setter, [value]))
        : [];
    const rest = init ? [creature.call("init", argumentsFor(init.parameters), type)] : settings;
    return [
      { new: type.name, parameters, args: argumentsFor(parameters), literals: true },
      ...rest.filter((step) => step !== undefined),
    ];
  }

  read(trait: keyof Traits): JavaStep[] {
    return [this.creature.read(trait, FIELDS[trait]) ?? []].flat();
  }

  damage(species: Species, times: number): JavaStep[] {
    const step = this.creature.call("getDamage", [], this.classOf(species));
    return step && "call" in step && this.creature.method("getDamage", 0, this.classOf(species))?.returns !== "void"
      ? [{ ...step, times }]
      : [];
  }

  readonly sampler: Sampler = (traits, times) => {
    const last = [...this.read("strength"), ...this.read("hitPoints"), ...this.damage(traits.species, times)];
    return last.length === 3 ? [...this.make({ ...ASKED, ...traits }), ...last] : undefined;
  };

  private classOf(species: string): JavaClass {
    return (this.way.bySubclass && this.creature.subclass(species)) || this.creature.main;
  }
}

export async function findCreatureClass(referee: BattleReferee): Promise<StudentClass | undefined> {
  const all = (await referee.java?.classes.describe()) ?? [];
  const fighting = all.filter(({ methods }) => methods.some(({ name }) => name === referee.nameOf("getDamage")));
  const main =
    all.find((type) => isCalled(type, referee.nameOf("Creature"))) ?? bestBy(fighting, ({ methods }) => methods.length);
  return (
    main && new StudentClass(main, all, (name) => [referee.nameOf(name), ...(name === "Damage" ? ["damage"] : [])])
  );
}

/** The recipe whose creatures come out as asked and act most like their species. It uses init unless that makes none. */
export async function findRecipe(referee: BattleReferee, creature: StudentClass): Promise<Recipe | undefined> {
  const shapes = [
    ...(SPECIES.every((one) => creature.subclass(one)) ? [true] : []),
    ...(creature.main.isAbstract ? [] : [false]),
  ];
  const spellings = await spellingsOf(referee);
  const ways = shapes.flatMap((bySubclass) =>
    spellings.flatMap((spell) => [0, 1, 2, 3].map((order) => ({ bySubclass, spell, order }))),
  );
  for (const byInit of [true, false]) {
    const tried: { recipe: Recipe; score: number }[] = [];
    for (const recipe of ways.map((way) => new Recipe(creature, { ...way, byInit }))) {
      const { score, isRight, isStuck } = await tryRecipe(referee, recipe);
      if (score !== undefined) tried.push({ recipe, score });
      if (isRight || (isStuck && recipe.way.bySubclass === shapes.at(-1))) break;
    }
    if (tried.length > 0) return bestBy(tried, ({ score }) => score)?.recipe;
  }
  return ways[0] && new Recipe(creature, { ...ways[0], byInit: true });
}

/** The program's own spelling comes first, as "CyberDemon" may be the only one that it knows. */
async function spellingsOf({ java }: BattleReferee): Promise<Way["spell"][]> {
  const literals = (await java?.source())?.find("string_literal").map(({ node }) => node.text.slice(1, -1)) ?? [];
  const asWritten = (one: string): string =>
    literals.includes(one)
      ? one
      : (literals.find((text) => text.replace(/[ _-]/g, "").toLowerCase() === one.toLowerCase()) ?? one);
  return [
    asWritten,
    String,
    (one) => one.toLowerCase(),
    (one) => one.toUpperCase(),
    (one) => one.charAt(0).toLowerCase(),
    (one) => one.charAt(0),
  ];
}

/** Makes two kinds of demon. It has no score if either cannot be made. */
async function tryRecipe(
  referee: BattleReferee,
  recipe: Recipe,
): Promise<{ score?: number; isRight?: boolean; isStuck: boolean }> {
  const traits = (["name", "strength", "hitPoints", "species"] as const).filter((trait) => recipe.read(trait)[0]);
  const makings = (["Balrog", "Cyberdemon"] as const).map((species) => ({
    species,
    steps: recipe.make({ ...ASKED, species }),
  }));
  const results = await referee.call(
    makings.map(({ species, steps }) => [
      ...steps,
      ...traits.flatMap((trait) => recipe.read(trait)),
      ...recipe.damage(species, PROBE.calls),
    ]),
  );
  const isStuck = results.flat().some((result) => "stopped" in result);
  if (!makings.every(({ steps }, index) => results[index]?.slice(0, steps.length).every(valuesOf))) return { isStuck };
  const probes = makings.map(({ species, steps }, index) => {
    const own = results[index]?.slice(steps.length).map(valuesOf) ?? [];
    const read = Object.fromEntries(traits.map((trait, at) => [trait, own[at]?.[0]]));
    const sample = {
      species,
      strength: Number(read.strength),
      hitPoints: Number(read.hitPoints),
      amounts: (own[traits.length] ?? []).map(Number),
    };
    // A number that the creature drew for itself may be the one asked for by chance.
    const given = steps.flatMap((step) => ("args" in step ? step.args : []));
    const wrong = traits.filter(
      (trait) => trait !== "species" && !(read[trait] === ASKED[trait] && given.includes(ASKED[trait])),
    );
    const isFair =
      sample.amounts.length > 0 &&
      acceptedReadings(referee).some((reading) => !judgeDamageSample(sample, reading, PROBE.alpha));
    const hasBonus =
      wrong.every((trait) => trait === "name") && sample.amounts.some((amount) => amount > ASKED.strength);
    return {
      score: 3 * Number(isFair) + Number(hasBonus) - 10 * wrong.length,
      species: JSON.stringify("species" in read ? read.species : steps),
    };
  });
  recipe.setsSpecies = recipe.way.bySubclass || probes[0]?.species !== probes[1]?.species;
  return {
    score: probes.reduce((sum, { score }) => sum + score, 0),
    isRight: probes.every(({ score }) => score > 0),
    isStuck,
  };
}
