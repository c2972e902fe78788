import { type Clause, checkContract, REFUSES, type Trial } from "../../../referee/java/contract.js";
import type { StudentClass } from "../../../referee/java/student-class.js";
import type { JavaValue } from "../../../referee/program.js";
import { range } from "../../../statistics/tally.js";
import { SPECIES, strengthAfter } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import { Recipe, type Traits } from "./creature-recipes.js";

const USUAL: Traits = { name: "Vradok", species: "Human", strength: 10, hitPoints: 3 };
const STARTING = { getStrength: 0, getHitPoints: 0, getName: "", getSpecies: "" };
export const CREATURE_METHODS = [
  "init",
  ...Object.keys(STARTING),
  "setStrength",
  "setHitPoints",
  "getDamage",
  "Damage",
  "isDead",
  "isNamed",
];

/** `creature-class`, with a share for each clause of the handout's contract. */
export async function checkCreatureClass(
  referee: BattleReferee,
  creature: StudentClass | undefined,
  recipe: Recipe | undefined,
): Promise<void> {
  const name = referee.nameOf("Creature");
  if (creature) return checkContract(referee, "creature-class", creature, name, clausesOf(referee, creature, recipe));
  referee.fail("creature-class", {
    kind: `there is no ${name} class`,
    message: `The handout asks for a class ${name}, and there is none.`,
  });
}

function clausesOf({ dice }: BattleReferee, { main }: StudentClass, recipe: Recipe | undefined): Clause[] {
  const made = (traits: Partial<Traits>, by = recipe): Trial["on"] => {
    const [given] = Object.entries(traits).map(([trait, value]) => `${trait} ${JSON.stringify(value)}`);
    const text = `a creature with ${given ?? `the name "${USUAL.name}", strength ${USUAL.strength} and hitPoints ${USUAL.hitPoints}`}${by === recipe ? "" : " by init"}`;
    return {
      text: by ? text : "No creature can be made, as its class is abstract.",
      steps: by?.make({ ...USUAL, ...traits }),
    };
  };
  const trial = (traits: Partial<Traits>, gives: Trial["gives"], ...calls: [string, ...JavaValue[]][]): Trial => ({
    on: made(traits),
    calls,
    gives,
  });
  const refusing = (traits: Partial<Traits>): Trial => {
    const on = made(traits);
    const given: unknown[] = on.steps?.flatMap((step) => ("args" in step ? step.args : [])) ?? [];
    const [trait] = Object.entries(traits).find(([, value]) => on.steps && !given.includes(value)) ?? [];
    const text = `No init, constructor or setter takes a creature's ${trait}, so nothing refuses a bad one.`;
    return { on: trait ? { text, steps: undefined } : on, gives: REFUSES };
  };
  const sizes = [1, 2, ...range(1, 3).map((digits) => dice.roll("size", 10 ** (digits - 1) + 2, 10 ** digits))];
  const each = (trialOf: (size: number) => Trial | Trial[], ...more: number[]): Clause => ({
    trials: [...more, ...sizes].flatMap(trialOf),
  });
  const hurt = (strength: number, damage: number): Trial =>
    trial({ strength }, strengthAfter(strength, damage), ["Damage", damage], ["getStrength"]);
  const blank =
    !main.isAbstract && main.constructors.some(({ parameters }) => parameters.length === 0)
      ? { text: "a new creature", steps: [{ new: main.name, parameters: [], args: [] }] }
      : { text: "A creature cannot be made without arguments, so it has no starting values.", steps: undefined };
  const byInit = recipe?.way.byInit === false ? new Recipe(recipe.creature, { ...recipe.way, byInit: true }) : recipe;
  return [
    { needs: ["init", 4], trials: recipe ? [{ on: made({}, byInit) }] : [] },
    { needs: ["getDamage", 0], trials: [] },
    { trials: Object.entries(STARTING).map(([getter, gives]) => ({ on: blank, calls: [[getter]], gives })) },
    { trials: [trial({}, USUAL.name, ["getName"])] },
    { trials: SPECIES.map((species) => trial({ species }, species, ["getSpecies"])) },
    each((strength) => trial({ strength }, strength, ["getStrength"])),
    each((hitPoints) => trial({ hitPoints }, hitPoints, ["getHitPoints"])),
    { trials: recipe?.way.bySubclass ? [] : [refusing({ species: "Gnome" })] },
    each((size) => refusing({ strength: -size })),
    each((size) => refusing({ hitPoints: -size })),
    each((size) => trial({}, size, ["setStrength", size], ["getStrength"]), 0),
    each((size) => trial({}, size, ["setHitPoints", size], ["getHitPoints"])),
    ...["setStrength", "setHitPoints", "Damage"].map((method) => each((size) => trial({}, REFUSES, [method, -size]))),
    each((size) => [hurt(2 * size + 1, size), hurt(size, size)]),
    { ...each((size) => hurt(size, 2 * size)), alsoBreaks: "death" },
    each((strength) => [
      trial({ strength }, false, ["isDead"]),
      ...(strength === 1 ? [trial({ strength }, true, ["Damage", 1], ["isDead"])] : []),
    ]),
    {
      trials: [
        { ...trial({}, true, ["isNamed", USUAL.name]), typedText: "Compare strings with equals, not ==." },
        ...["Durgix", USUAL.name.slice(0, 4), `${USUAL.name}a`].map((other) => trial({}, false, ["isNamed", other])),
      ],
    },
  ];
}
