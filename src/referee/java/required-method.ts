import { distance } from "fastest-levenshtein";
import type { Fault } from "../ledger.js";
import type { Referee } from "../referee.js";
import { methodsOf, type OwnedMethod, signatureOf } from "./calls.js";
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

/** Checks that a method exists, is right and is used. Resolves to true when the game relies on a wrong one. */
export async function checkRequiredMethod(referee: Referee, required: RequiredMethod): Promise<boolean> {
  if (referee.java === undefined) return false;
  const { check, parameters } = required;
  const name = referee.nameOf(required.name);
  const wanted = signatureOf({ ...required, name });
  const alike = methodsOf(await referee.java.classes.describe()).filter(
    (method) => distance(method.name.toLowerCase(), name.toLowerCase()) <= 1,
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
    return false;
  }
  const fault = await required.test(method);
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
  return fault !== undefined && use === "used";
}
