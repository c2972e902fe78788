import { ASKS } from "../english.js";
import type { Program, Reply } from "../program.js";

export const STRAY_READ =
  "The program waits for a line that it does not use, as a spare nextLine() does. We typed past it, at no cost to you.";

/** True when a program waits without having asked, as it does at a spare `nextLine()`. */
export function waitsUnasked({ state, output }: Reply): boolean {
  if (state !== "waiting" || !(output === "" || output.endsWith("\n"))) return false;
  const last = output.trimEnd().slice(-300).split("\n").at(-1) ?? "";
  return !ASKS.anything.test(last) && !ASKS.yesOrNo.test(last);
}

/** `program` as a person gets past such a read: a line that draws no answer is typed again, or Enter is pressed. */
export function pastStrayReads(program: Program): Program {
  const pressEnter = async (reply: Reply): Promise<Reply> => {
    if (!waitsUnasked(reply)) return reply;
    const next = await program.type("");
    return { ...after(reply, next), output: `${reply.output}\n${next.output}` };
  };
  return {
    repeatable: program.repeatable,
    ...(program.classes && { classes: program.classes }),
    start: async (dice) => pressEnter(await program.start(dice)),
    async type(line, luck) {
      const reply = await program.type(line, luck);
      if (reply.state !== "waiting" || reply.output !== "") return pressEnter(reply);
      // A pause that wants a word says nothing to Enter alone, which is no stray read.
      if (line === "") return reply;
      return { ...after(reply, await pressEnter(await program.type(line))), typedTwice: true };
    },
  };
}

function after({ draws }: Reply, next: Reply): Reply {
  return draws === undefined ? next : { ...next, draws: [...draws, ...(next.draws ?? [])] };
}
