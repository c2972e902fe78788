import { distance } from "fastest-levenshtein";
import type { Fault } from "../ledger.js";
import type { JavaClass } from "../program.js";
import type { Referee } from "../referee.js";
import { callStep, describeResult, methodsOf, type OwnedMethod, signatureOf, threw } from "./calls.js";
import { useOf } from "./result-use.js";

interface RequiredMethod {
  check: string;
  /** The handout's name for it. */
  name: string;
  returns: string;
  parameters: string[];
  /** Calls it, and gives the smallest call that goes wrong. */
  test(method: OwnedMethod): Promise<Fault | undefined>;
}

const PARTIAL_CREDIT = 0.5;
const NUMERIC = /^(?:int|long|short|double|float|java\.lang\.(?:Integer|Double|Long))$/;

/** Checks that a method exists, is right and is used. Gives it if it is wrong, and the game relies on it. */
export async function checkRequiredMethod(
  referee: Referee,
  required: RequiredMethod,
): Promise<OwnedMethod | undefined> {
  if (referee.java === undefined) return undefined;
  const { check, parameters } = required;
  const name = referee.nameOf(required.name);
  const wanted = signatureOf({ ...required, name });
  const classes = await referee.java.classes.describe();
  const alike = methodsOf(classes)
    .filter((method) => distance(method.name.toLowerCase(), name.toLowerCase()) <= 1)
    .map((method) =>
      method.isStatic ? method : { ...method, owner: concreteClass(method.owner, classes) ?? method.owner },
    );
  const callable = (method: OwnedMethod): boolean =>
    method.parameters.length === parameters.length &&
    [method.returns, ...method.parameters].every((type) => NUMERIC.test(type));
  const method = alike.find((other) => signatureOf(other) === wanted) ?? alike.find(callable);
  if (method === undefined) {
    const near = alike[0] === undefined ? "" : ` The nearest is ${signatureOf(alike[0])}.`;
    referee.fail(check, {
      kind: `${name} is missing`,
      message: `The handout asks for a method ${wanted}, and there is none.${near}`,
    });
    return undefined;
  }
  const obstacle = await obstacleTo(referee, method);
  if (obstacle !== undefined) referee.doubt(check, `We could not call ${name} apart from the game: it ${obstacle}.`);
  const fault = obstacle === undefined ? await required.test(method) : undefined;
  const use = useOf(await referee.java.source(), method.name);
  if (fault !== undefined) referee.fail(check, fault);
  if (signatureOf(method) !== wanted) {
    const message = `The handout asks for ${wanted}, and the program has ${signatureOf(method)}.`;
    referee.fail(check, { kind: `${name} has another signature`, message, credit: PARTIAL_CREDIT });
  }
  if (use !== "used") {
    const what = use === "discarded" ? `calls ${name} and never reads the result` : `never calls ${name}`;
    referee.fail(check, { kind: `${name} is not used`, message: `The game ${what}.`, credit: PARTIAL_CREDIT });
  }
  referee.pass(check, `${wanted} is right, and the game uses it.`);
  return fault !== undefined && use === "used" ? method : undefined;
}

/** The class itself or, if it is abstract, one below it that can be made. */
function concreteClass(name: string, classes: readonly JavaClass[]): string | undefined {
  if (classes.some((type) => type.name === name && !type.isAbstract)) return name;
  return classes.flatMap((type) => (type.superclass === name && concreteClass(type.name, classes)) || [])[0];
}

// A method may lean on an object that only the game sets up, which is no fault of its own.
async function obstacleTo(referee: Referee, method: OwnedMethod): Promise<string | undefined> {
  const [[result] = []] = await referee.call([[callStep(method, [...method.parameters.keys()])]]);
  const isUncallable = result !== undefined && "stopped" in result && result.uncallable;
  return isUncallable || threw(result, "NullPointerException") ? describeResult(result) : undefined;
}
