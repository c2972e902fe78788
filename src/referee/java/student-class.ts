import type { JavaClass, JavaStep, JavaValue } from "../program.js";
import { methodsOf, type OwnedMethod, simpleName } from "./calls.js";

/** One of the student's classes, and calls on it by the handout's names. */
export class StudentClass {
  constructor(
    readonly main: JavaClass,
    readonly all: readonly JavaClass[],
    /** The names that one of the handout's methods may have, this year's first. */
    readonly namesOf: (name: string) => readonly string[],
  ) {}

  /** The handout's method of that name and number of parameters, in `owner` or above it. */
  method(name: string, parameters: number, owner = this.main): OwnedMethod | undefined {
    const names = this.namesOf(name);
    return methodsOf(this.lineageOf(owner)).find(
      (one) => names.includes(one.name) && one.parameters.length === parameters,
    );
  }

  /** With `literals`, text is passed as the program's own literals are, so that its == finds them equal. */
  call(name: string, args: readonly JavaValue[] = [], owner = this.main, literals = true): JavaStep | undefined {
    const method = this.method(name, args.length, owner);
    return method && { call: method.name, owner: method.owner, parameters: method.parameters, args, literals };
  }

  /** Reads a property by its getter or, failing that, from a field whose name matches `field`. */
  read(property: string, field: RegExp): JavaStep | undefined {
    const found = this.main.fields.find(({ name }) => field.test(name));
    const getter = `get${property.charAt(0).toUpperCase()}${property.slice(1)}`;
    return this.call(getter) ?? (found && { get: found.name, owner: this.main.name });
  }

  subclass(name: string): JavaClass | undefined {
    return this.all.find((other) => isCalled(other, name) && this.lineageOf(other).includes(this.main));
  }

  private lineageOf(type: JavaClass): JavaClass[] {
    const parent = this.all.find(({ name }) => name === type.superclass);
    return parent === undefined ? [type] : [type, ...this.lineageOf(parent)];
  }
}

export function isCalled(type: JavaClass, name: string): boolean {
  return simpleName(type.name).toLowerCase() === name.toLowerCase();
}
