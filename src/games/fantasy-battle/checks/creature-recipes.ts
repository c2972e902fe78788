import { methodsOf, type OwnedMethod, simpleName } from "../../../referee/java/calls.js";
import type { JavaClass, JavaStep, JavaValue } from "../../../referee/program.js";
import { bestBy } from "../../../statistics/tally.js";
import { SPECIES, type Species } from "../damage.js";
import type { BattleReferee } from "./battle.js";

export interface Traits {
  name: string;
  species: string;
  strength: number;
  hitPoints: number;
}

/** How a program writes a species. */
export type Spelling = (species: Species) => string;

/** A way to make one of the student's creatures: by init, a constructor, a subclass or setters. */
export interface Recipe {
  bySubclass: boolean;
  spell: Spelling;
  make(traits: Traits, kind: Species): JavaStep[];
}

/** The student's creature class, and calls on it. */
export class CreatureClass {
  constructor(
    readonly main: JavaClass,
    private readonly all: readonly JavaClass[],
    private readonly nameOf: (name: string) => string,
  ) {}

  /** The handout's method of that name and number of parameters, in `owner` or above it. "damage" may have either case. */
  method(handoutName: string, parameters: number, owner = this.main): OwnedMethod | undefined {
    const names = handoutName === "Damage" ? [this.nameOf("Damage"), "damage"] : [this.nameOf(handoutName)];
    return methodsOf(this.lineageOf(owner)).find(
      (method) => names.includes(method.name) && method.parameters.length === parameters,
    );
  }

  call(handoutName: string, args: readonly JavaValue[] = [], owner = this.main): JavaStep | undefined {
    const method = this.method(handoutName, args.length, owner);
    return (
      method && {
        call: method.name,
        owner: method.owner,
        parameters: method.parameters,
        args,
        literals: handoutName !== "isNamed",
      }
    );
  }

  /** Reads a trait by its getter, or failing that, by its field. */
  read(trait: keyof Traits): JavaStep | undefined {
    const field = this.main.fields.find(({ name }) => FIELD_NAMES[trait].test(name));
    return (
      this.call(`get${trait.charAt(0).toUpperCase()}${trait.slice(1)}`) ??
      (field && { get: field.name, owner: this.main.name })
    );
  }

  subclassFor(species: Species): JavaClass | undefined {
    return this.all.find(
      (other) =>
        simpleName(other.name).toLowerCase() === species.toLowerCase() && this.lineageOf(other).includes(this.main),
    );
  }

  /** Every way to make a creature that the class's shape suggests, the handout's first. */
  recipes(spellings: readonly Spelling[]): Recipe[] {
    const shapes = [
      ...(SPECIES.every((species) => this.subclassFor(species)) ? [true] : []),
      ...(this.main.isAbstract ? [] : [false]),
    ];
    return shapes.flatMap((bySubclass) =>
      spellings.flatMap((spell) =>
        [0, 1, 2, 3].map((order) => ({
          bySubclass,
          spell,
          make: (traits: Traits, kind: Species) =>
            this.make(traits, (bySubclass && this.subclassFor(kind)) || this.main, order),
        })),
      ),
    );
  }

  private make(traits: Traits, type: JavaClass, order: number): JavaStep[] {
    const init = this.method("init", 4, type);
    const constructors = type.constructors.filter(({ parameters }) =>
      parameters.every((parameter) => this.isTrait(parameter)),
    );
    const { parameters = [] } =
      bestBy(constructors, (one) => (init ? -one.parameters.length : one.parameters.length)) ?? {};
    const steps: (JavaStep | undefined)[] = [
      { new: type.name, parameters, args: this.argumentsFor(parameters, traits, order), literals: true },
    ];
    if (init) steps.push(this.call("init", this.argumentsFor(init.parameters, traits, order), type));
    else if (parameters.length < 4) {
      if (type === this.main) steps.push(this.call("setSpecies", [traits.species]));
      steps.push(
        this.call("setName", [traits.name]),
        this.call("setStrength", [traits.strength]),
        this.call("setHitPoints", [traits.hitPoints]),
      );
    }
    return steps.filter((step) => step !== undefined);
  }

  private argumentsFor(
    parameters: readonly string[],
    { name, species, strength, hitPoints }: Traits,
    order: number,
  ): JavaValue[] {
    const words = order & 1 ? [species, name] : [name, species];
    const numbers = order & 2 ? [hitPoints, strength] : [strength, hitPoints];
    return parameters.map(
      (type) => (type === "java.lang.String" ? words.shift() : NUMBER.test(type) ? numbers.shift() : species) ?? null,
    );
  }

  private isTrait(type: string): boolean {
    return (
      type === "java.lang.String" ||
      type === "char" ||
      NUMBER.test(type) ||
      this.all.some(({ name, constants }) => name === type && constants.length > 0)
    );
  }

  private lineageOf(type: JavaClass): JavaClass[] {
    const parent = this.all.find(({ name }) => name === type.superclass);
    return parent === undefined ? [type] : [type, ...this.lineageOf(parent)];
  }
}

const NUMBER = /^(?:int|long|double|java\.lang\.Integer)$/;
const FIELD_NAMES = {
  name: /name$/i,
  species: /species|^type$|^race$/i,
  strength: /strength|^str$/i,
  hitPoints: /hit_?p|^hp$/i,
};

export async function findCreatureClass(referee: BattleReferee): Promise<CreatureClass | undefined> {
  const all = (await referee.java?.classes.describe()) ?? [];
  const named = all.find(({ name }) => simpleName(name).toLowerCase() === referee.nameOf("Creature").toLowerCase());
  const main =
    named ??
    bestBy(
      all.filter(({ methods }) => methods.some(({ name }) => name === referee.nameOf("getDamage"))),
      ({ methods }) => methods.length,
    );
  return main && new CreatureClass(main, all, (name) => referee.nameOf(name));
}
