import { randomInt } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { mendedCopy } from "../../classroom/record/run-regradings.js";
import { InputError } from "../../engine/errors.js";
import { printable } from "../../files/printable.js";
import type { Program, Reply } from "../../referee/program.js";
import { withSignal } from "../../runners/cancellation.js";
import { type ClassState, studentIn } from "../desk/class-state.js";
import type { Workshop } from "../desk/workshop.js";
import type { PlayView, StartedGame, Turn } from "../views/types.js";
import { evidenceGame, type Move } from "./evidence-game.js";
import { openToPlay } from "./open-to-play.js";

/** One game with a student's program. */
export interface Terminal {
  opening: Omit<StartedGame, "terminal">;
  type(line: string): Promise<PlayView>;
  close(): Promise<void>;
}

const MAX_SHOWN_LENGTH = 50_000;
const NO_SANDBOX = "There is no sandbox here, so this program runs with your own access to files and the network.";
const OTHER_LUCK =
  "The program did not get the same luck this time, so this game differs from the one in the evidence.";

/** With `check`, the game in its evidence is played again, and stops short of the last line that the grader typed. */
export function openTerminal(state: ClassState, workshop: Workshop, id: string, check?: string): Promise<Terminal> {
  return withSignal(workshop.settings.signal, async () => {
    const { results, regraded, standing, out } = state;
    const submission = studentIn(state, id);
    if (submission.folder === undefined) throw new InputError("This student has no program to play.");
    const assignment = await workshop.assignment(results);
    const sandboxed = await workshop.sandboxed(results);
    const { mend, pairings = [] } = regraded.get(id) ?? {};
    const rejected = pairings.filter((pairing) => standing.onPairing(pairing)?.verdict === "rejected");
    const options = { seed: results.seed, sandboxed, partners: submission.partners, rejected };
    const copy = mendedCopy({ submission, mended: mend?.files ?? [] }, out);
    const cleanUps = [copy.remove];
    const close = async (): Promise<void> => {
      for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    };
    try {
      const game = check === undefined ? undefined : await evidenceGame(assignment, copy.folder, options, check);
      const opened = await openToPlay(assignment, copy.folder, sandboxed);
      cleanUps.unshift(opened.close);
      if (opened.program === undefined) throw new InputError(`There is nothing to play. ${opened.problem}`);
      const dice = game ? { seed: results.seed, index: game.index } : { seed: randomInt(1_000_000), index: 0 };
      const { opening, type } = await startGame(opened.program, dice, game?.moves ?? []);
      return { opening: { ...opening, notes: [...(sandboxed ? [] : [NO_SANDBOX]), ...opening.notes] }, type, close };
    } catch (error) {
      await close();
      throw error;
    }
  });
}

async function startGame(program: Program, dice: { seed: number; index: number }, moves: readonly Move[]) {
  const [first, ...typed] = moves;
  const next = typed.pop();
  let reply = await program.start({ ...dice, luck: first?.luck });
  const turns = [turnOf(undefined, reply)];
  for (const move of typed) {
    if (reply.state !== "waiting") break;
    reply = await program.type(move.typed ?? "", move.luck);
    turns.push(turnOf(move.typed, reply));
  }
  const seen = moves.slice(0, typed.length + 1).map(({ output }) => shown(output));
  const isSame = first === undefined || seen.join("") === turns.map(({ output }) => output).join("");
  let luck = next?.luck;
  return {
    opening: { turns, ending: endingOf(reply), next: next?.typed, notes: isSame ? [] : [OTHER_LUCK] },
    async type(line: string): Promise<PlayView> {
      const answer = await program.type(line, luck);
      luck = undefined;
      return { turns: [turnOf(line, answer)], ending: endingOf(answer) };
    },
  };
}

function turnOf(typed: string | undefined, { output }: Reply): Turn {
  return { typed, output: shown(output) };
}

/** Colours and cursor movements are dropped, as the grader drops them. Other control characters are spelt out. */
function shown(output: string): string {
  const cut = output.length > MAX_SHOWN_LENGTH ? "\n(and much more)\n" : "";
  return printable(stripVTControlCharacters(output.slice(0, MAX_SHOWN_LENGTH))) + cut;
}

function endingOf({ state, problem = "it gave no reason" }: Reply): string | undefined {
  if (state === "waiting") return undefined;
  if (state === "exited") return "The program ended.";
  return printable(
    `${state === "unsure" ? "We cannot tell whether the program is waiting" : `The program ${state}`}: ${problem}.`,
  );
}
