import type { JavaClass, JavaMethod, JavaResult, JavaStep, JavaValue } from "../program.js";

export interface OwnedMethod extends JavaMethod {
  owner: string;
}

export function simpleName(type: string): string {
  return type.slice(Math.max(type.lastIndexOf("."), type.lastIndexOf("$")) + 1);
}

export function methodsOf(classes: readonly JavaClass[]): OwnedMethod[] {
  return classes.flatMap(({ name, methods }) => methods.map((method) => ({ ...method, owner: name })));
}

export function signatureOf({ returns, name, parameters }: Omit<JavaMethod, "isStatic">): string {
  return `${simpleName(returns)} ${name}(${parameters.map(simpleName).join(", ")})`;
}

export function callStep(method: OwnedMethod, args: readonly JavaValue[], times = 1): JavaStep {
  return { call: method.name, owner: method.owner, parameters: method.parameters, args, times };
}

export function valuesOf(result: JavaResult | undefined): JavaValue[] | undefined {
  return result !== undefined && "values" in result ? result.values : undefined;
}

/** `exception` is the name of a class in java.lang. */
export function threw(result: JavaResult | undefined, exception: string): boolean {
  return result !== undefined && "threw" in result && result.threw.includes(`java.lang.${exception}`);
}

/** Completes "The call …": "returned 4" or "threw NullPointerException". */
export function describeResult(result: JavaResult | undefined): string {
  if (result === undefined) return "did not run";
  if ("stopped" in result) return `did not return (${result.stopped})`;
  if ("threw" in result) return `threw ${simpleName(result.threw[0] ?? "an exception")}`;
  const [value] = result.values;
  return `returned ${typeof value === "string" ? JSON.stringify(value.slice(0, 80)) : value}`;
}
