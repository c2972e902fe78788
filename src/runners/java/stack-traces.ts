import type { Crash } from "../verdicts.js";

const FRAME =
  /^\tat (?:[^\s(]{0,200}\/)?([^\s(/]{1,500})\(([^()]{1,300}\.java(?::\d+)?|Native Method|Unknown Source)\)$/;
const JDK_CLASS = /^(java|javax|jdk|sun|com\.sun)\./;
const HOST_FRAME =
  /^\t{1,9}(at (\S*\/)?(playgrade\.host|jdk\.internal\.reflect|sun\.reflect|java\.lang\.reflect|java\.lang\.Thread\.run)\b.*|\.\.\. \d+ more)\n/gm;

/** Output without the frames of the host, which the student never wrote and which vary as the JVM warms up. */
export function withoutHostFrames(output: string): string {
  if (!output.includes("playgrade.host") && !output.includes("\tat ")) return output;
  return output.replace(HOST_FRAME, "").replace(/playgrade\.host\.Classes\$Loader @\w+/g, "'app'");
}

/** "it threw X at Game.java:31" for the last stack trace in `output`, if it has one. */
export function thrownIn(output: string): Crash | undefined {
  if (!output.includes("\tat ")) return undefined;
  const lines = output.split("\n");
  let thrown: string | undefined;
  let place: string | undefined;
  let heading = 0;
  for (const [at, line] of lines.entries()) {
    const [, method, where] = FRAME.exec(line) ?? [];
    if (method === undefined || where === undefined) continue;
    if (!FRAME.test(lines[at - 1] ?? "")) {
      // A message may run over several lines, and a prompt may share the first.
      const above = lines.slice(Math.max(heading, at - 5), at).reverse();
      thrown = above.map(exceptionName).find(Boolean) ?? "an exception";
      place = undefined;
    }
    heading = at + 1;
    if (!JDK_CLASS.test(method) && /:\d+$/.test(where)) place ??= where;
  }
  return thrown === undefined ? undefined : { thrown, problem: `it threw ${thrown}${place ? ` at ${place}` : ""}` };
}

function exceptionName(line: string): string | undefined {
  const heading = line.slice(-2000).replace(/.*Exception in thread "[^"]*" /, "");
  return /([A-Z]\w*?)?(Exception|Error|Throwable)(?=:|$)/.exec(heading)?.[0];
}
