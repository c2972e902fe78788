import { describeResult, valuesOf } from "../../../referee/java/calls.js";
import type { JavaResult, JavaStep, JavaValue } from "../../../referee/program.js";
import { range } from "../../../statistics/tally.js";
import { SPECIES, type Species, strengthAfter } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import type { CreatureClass, Recipe, Traits } from "./creature-recipes.js";

const REFUSES = Symbol("throws IllegalArgumentException");

/** A call on a creature with the given traits, perhaps after another call, and what it should give. */
interface Trial {
  traits?: Partial<Traits> | "new";
  first?: [method: string, ...args: JavaValue[]];
  call?: [method: string, ...args: JavaValue[]];
  expected: JavaValue | typeof REFUSES;
}

/** One clause of the handout's contract. Its trials run from the smallest up. */
interface Clause {
  needs?: [method: string, parameters: number];
  trials: Trial[];
}

const USUAL: Traits = { name: "Vradok", species: "Human", strength: 10, hitPoints: 3 };
export const CREATURE_METHODS = [
  "init",
  "getName",
  "getSpecies",
  "getStrength",
  "setStrength",
  "getHitPoints",
  "setHitPoints",
  "getDamage",
  "Damage",
  "isDead",
  "isNamed",
];

/** `creature-class`, with credit for each clause that holds. */
export async function checkCreatureClass(
  referee: BattleReferee,
  creature: CreatureClass | undefined,
  recipe: Recipe | undefined,
): Promise<void> {
  const className = referee.nameOf("Creature");
  if (creature === undefined) {
    referee.fail("creature-class", {
      kind: `there is no ${className} class`,
      message: `The handout asks for a class ${className}, and there is none.`,
    });
    return;
  }
  const clauses = clausesOf(referee, recipe?.bySubclass === true);
  const broken: string[] = [];
  for (const clause of clauses) {
    const problem = await problemWith(clause, referee, creature, recipe);
    if (problem !== undefined) broken.push(problem);
  }
  referee.pass("creature-class", `All ${clauses.length} parts of the handout's contract hold.`);
  const [first, ...others] = new Set(broken);
  if (first === undefined) return;
  const message = `${broken.length} of the ${clauses.length} parts of ${className}'s contract ${broken.length === 1 ? "does" : "do"} not hold. ${first}`;
  referee.fail("creature-class", {
    kind: `${className} breaks its contract`,
    message,
    details: others,
    credit: 1 - broken.length / clauses.length,
  });
}

function clausesOf({ dice }: BattleReferee, bySubclass: boolean): Clause[] {
  const sizes = [1, 2, ...range(1, 3).map((digits) => dice.roll("size", 10 ** (digits - 1) + 2, 10 ** digits))];
  const each = (trial: (size: number) => Trial): Clause => ({ trials: sizes.map(trial) });
  const starting: [string, JavaValue][] = [
    ["getStrength", 0],
    ["getHitPoints", 0],
    ["getName", ""],
    ["getSpecies", ""],
  ];
  const hurt = (strength: number, damage: number): Trial => ({
    traits: { strength },
    first: ["Damage", damage],
    call: ["getStrength"],
    expected: strengthAfter(strength, damage),
  });
  return [
    { needs: ["init", 4], trials: [] },
    { needs: ["getDamage", 0], trials: [] },
    { trials: starting.map(([method, expected]) => ({ traits: "new", call: [method], expected })) },
    { trials: [{ call: ["getName"], expected: USUAL.name }] },
    { trials: SPECIES.map((species) => ({ traits: { species }, call: ["getSpecies"], expected: species })) },
    each((strength) => ({ traits: { strength }, call: ["getStrength"], expected: strength })),
    each((hitPoints) => ({ traits: { hitPoints }, call: ["getHitPoints"], expected: hitPoints })),
    { trials: bySubclass ? [] : [{ traits: { species: "Gnome" }, expected: REFUSES }] },
    each((size) => ({ traits: { strength: -size }, expected: REFUSES })),
    each((size) => ({ traits: { hitPoints: -size }, expected: REFUSES })),
    { trials: [0, ...sizes].map((size) => ({ first: ["setStrength", size], call: ["getStrength"], expected: size })) },
    each((size) => ({ first: ["setHitPoints", size], call: ["getHitPoints"], expected: size })),
    each((size) => ({ call: ["setStrength", -size], expected: REFUSES })),
    each((size) => ({ call: ["setHitPoints", -size], expected: REFUSES })),
    { trials: sizes.flatMap((size) => [hurt(2 * size + 1, size), hurt(size, size)]) },
    each((size) => hurt(size, 2 * size)),
    each((size) => ({ call: ["Damage", -size], expected: REFUSES })),
    {
      trials: [
        ...sizes.map((strength): Trial => ({ traits: { strength }, call: ["isDead"], expected: false })),
        { traits: { strength: 1 }, first: ["Damage", 1], call: ["isDead"], expected: true },
      ],
    },
    { trials: [USUAL.name, "Durgix"].map((name) => ({ call: ["isNamed", name], expected: name === USUAL.name })) },
  ];
}

async function problemWith(
  { needs, trials }: Clause,
  referee: BattleReferee,
  creature: CreatureClass,
  recipe: Recipe | undefined,
): Promise<string | undefined> {
  const calls = trials.flatMap(({ first, call }) => [first, call].filter((one) => one !== undefined));
  const wanted = [...(needs ? [needs] : []), ...calls.map(([method, ...args]) => [method, args.length] as const)];
  const absent = wanted.find(([method, parameters]) => creature.method(method, parameters) === undefined);
  if (absent !== undefined)
    return `There is no method ${referee.nameOf(absent[0])} with ${absent[1] === 1 ? "1 parameter" : `${absent[1] || "no"} parameters`}.`;
  if (trials.length === 0) return undefined;
  const bare =
    creature.main.constructors.some(({ parameters }) => parameters.length === 0) && !creature.main.isAbstract;
  if (trials[0]?.traits === "new" && !bare)
    return "A creature cannot be made without arguments, so it has no starting values.";
  if (recipe === undefined && trials[0]?.traits !== "new")
    return `No creature could be made with the species "Human", strength ${USUAL.strength} and ${USUAL.hitPoints} hit points.`;
  const scripts = trials.map(({ traits, first, call }): JavaStep[] => {
    const wished = traits === "new" ? undefined : { ...USUAL, ...traits };
    const kind = SPECIES.find((species) => species === wished?.species);
    const making =
      wished && recipe
        ? recipe.make({ ...wished, species: kind ? recipe.spell(kind) : wished.species }, kind ?? ("Human" as Species))
        : [{ new: creature.main.name, parameters: [], args: [] }];
    return [...making, ...[first, call].flatMap((one) => (one && creature.call(one[0], one.slice(1))) || [])];
  });
  const results = await referee.call(scripts);
  return trials
    .map((trial, index) => describeFailure(trial, results[index] ?? [], referee))
    .find((problem) => problem !== undefined);
}

function describeFailure(
  { traits, first, call, expected }: Trial,
  results: readonly JavaResult[],
  referee: BattleReferee,
): string | undefined {
  const outcome = results.find((result) => !("values" in result)) ?? results.at(-1);
  const refused =
    outcome !== undefined && "threw" in outcome && outcome.threw.includes("java.lang.IllegalArgumentException");
  if (expected === REFUSES ? refused : valuesOf(outcome)?.[0] === expected) return undefined;
  const text = ([method, ...args]: NonNullable<Trial["call"]>): string =>
    `${referee.nameOf(method)}(${args.map((arg) => JSON.stringify(arg)).join(", ")})`;
  const given = Object.entries(traits === "new" ? {} : (traits ?? {})).map(
    ([trait, value]) => `${trait} ${JSON.stringify(value)}`,
  );
  const subject =
    traits === "new"
      ? "a new creature"
      : `a creature with ${given[0] ?? `the name "${USUAL.name}" and strength ${USUAL.strength}`}`;
  const attempt = call
    ? `On ${subject}, ${[first, call].flatMap((one) => (one ? text(one) : [])).join(" and then ")}`
    : `Making ${subject}`;
  if (expected === REFUSES)
    return `${attempt} ${valuesOf(outcome) ? "went through" : describeResult(outcome)}; it should throw IllegalArgumentException.`;
  const hint = call?.[0] === "isNamed" && expected === true ? " Compare strings with equals, not ==." : "";
  return `${attempt} ${describeResult(outcome)}; it should return ${JSON.stringify(expected)}.${hint}`;
}
