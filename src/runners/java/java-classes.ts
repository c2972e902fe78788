import { javaSeed } from "../../engine/dice.js";
import { ProcessLostError } from "../../engine/errors.js";
import type { JavaClass, JavaClasses, JavaResult, JavaStep, JavaValue } from "../../referee/program.js";
import type { Limits } from "../limits.js";
import { Patience, problems } from "../verdicts.js";
import type { Death, HostMessage, Jvm } from "./jvm.js";

/** After this many lost JVMs in one run, the remaining scripts are given the last verdict untried. */
const MAX_RESTARTS = 3;

export function javaClasses(jvm: Jvm, limits: Limits, abandonGame: () => void): JavaClasses {
  const patience = new Patience(limits);
  const backstop = 10 + 60 * limits.replySeconds;
  let description: JavaClass[] | undefined;
  return {
    async describe() {
      description ??= (await jvm.ask({ do: "describe" })).classes as JavaClass[];
      return description;
    },
    async run(scripts, { seed, index, fractions }) {
      abandonGame();
      const results: JavaResult[][] = [];
      let restarts = 0;
      let isRetry = false;
      let stopped = "";
      let uncallable = false;
      let isSent = false;
      const nextMessage = (): Promise<HostMessage | Death> => {
        if (isSent) return jvm.next(backstop);
        isSent = true;
        const rest = scripts.slice(results.length).map((script) => script.map(encodeStep));
        const request = {
          do: "call",
          scripts: rest,
          seed: javaSeed(seed, index),
          fractions,
          seconds: patience.seconds,
        };
        return jvm.exchange(request, backstop);
      };
      for (let script = scripts[0]; script !== undefined; script = scripts[results.length]) {
        const done: JavaResult[] = [];
        let message: HostMessage | Death | undefined;
        while (done.length < script.length && restarts < MAX_RESTARTS) {
          message = await nextMessage();
          const result = resultOf(message);
          if (result === undefined) break;
          done.push(result);
        }
        if (message !== undefined && done.length < script.length) {
          if (message === "late") throw new ProcessLostError("Java stopped answering. The machine may be overloaded.");
          isSent = jvm.isRunning;
          // A JVM that ended without a word about this script gets a second try at it.
          isRetry = !isRetry && (message === "closed" || (typeof message === "object" && message.retired === true));
          if (isRetry) continue;
          if (!isSent) restarts++;
          if (typeof message === "object" && message.state === "hung") patience.record("hung", 0);
          stopped = whyStopped(message, limits);
          uncallable = typeof message === "object" && message.state === "crashed";
        }
        isRetry = false;
        results.push(script.map((_, at) => done[at] ?? { stopped, ...(uncallable && { uncallable }) }));
      }
      return results;
    },
  };
}

function resultOf(message: HostMessage | Death): JavaResult | undefined {
  if (typeof message === "string") return undefined;
  if (Array.isArray(message.values)) return { values: message.values.map(decodeValue) };
  return Array.isArray(message.threw) ? { threw: message.threw.map(String) } : undefined;
}

function whyStopped(message: HostMessage | Death, limits: Limits): string {
  if (message === "out-of-memory") return problems.outOfMemory;
  if (typeof message === "string") return "it stopped the Java virtual machine";
  if (message.state === "hung") return "it did not return in time";
  if (message.state === "flooded") return problems.flooded(limits);
  if (message.state === "waiting") return "it asked for input";
  return message.state === "exited" ? "it ended the program" : String(message.problem ?? "it would not stop");
}

function encodeStep(step: JavaStep): object {
  if (!("args" in step)) return step;
  const encode = (value: JavaValue) =>
    typeof value === "number" && !Number.isFinite(value) ? { number: String(value) } : value;
  return { ...step, args: step.args.map(encode) };
}

function decodeValue(value: unknown): JavaValue {
  if (typeof value !== "object" || value === null) return value as JavaValue;
  return Number("number" in value ? value.number : Number.NaN);
}
