import { randomUUID } from "node:crypto";
import { InputError } from "../../engine/errors.js";
import type { PlayView, StartedGame } from "../views/types.js";
import type { Terminal } from "./terminal.js";

const MOST_OPEN = 3;
const IDLE_MILLISECONDS = 10 * 60_000;

/** The games that are going on. A tab may close without a word, so old and idle ones are ended here. */
export class Terminals {
  private readonly open = new Map<string, { terminal: Terminal; idle: NodeJS.Timeout; isBusy: boolean }>();

  async add(terminal: Terminal): Promise<StartedGame> {
    const id = randomUUID();
    this.open.set(id, { terminal, idle: setTimeout(() => this.stop(id), IDLE_MILLISECONDS).unref(), isBusy: false });
    const surplus = [...this.open.keys()].slice(0, -MOST_OPEN);
    for (const old of terminal.opening.ending === undefined ? surplus : [id]) await this.stop(old);
    return { terminal: id, ...terminal.opening };
  }

  async type(id: string, line: string): Promise<PlayView> {
    const game = this.open.get(id);
    if (game === undefined) return { turns: [], ending: "This game was left for too long, and has been ended." };
    if (game.isBusy) throw new InputError("The program has not answered the last line yet.");
    game.isBusy = true;
    game.idle.refresh();
    const view = await game.terminal.type(line).finally(() => {
      game.isBusy = false;
    });
    if (view.ending !== undefined) await this.stop(id);
    return view;
  }

  async stop(id: string): Promise<void> {
    const game = this.open.get(id);
    this.open.delete(id);
    clearTimeout(game?.idle);
    await game?.terminal.close();
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.open.keys()].map((id) => this.stop(id)));
  }
}
