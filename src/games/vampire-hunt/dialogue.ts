import type { Dialogue } from "../../engine/game.js";
import { BLANK_LINE, type Line } from "../../engine/messages.js";
import { type Asking, askNumber, askNumbers } from "../../engine/questions.js";
import type { VampireEvent, VampireMove, VampireView } from "./rules.js";
import type { VampireRules } from "./settings.js";

const ownMessages = {
  badCheat: "Please enter 1 or 0.",
  badGuess: "Please enter two whole numbers from 0 to {max}.",
};

export const dialogue: Dialogue<VampireRules, VampireMove, VampireEvent, VampireView> = {
  messages: {
    welcome: "Welcome to the vampire hunt game!",
    cheatPrompt: "Would you like to cheat? (1 for yes, 0 for no): ",
    reveal: "Victim at {x} {y}",
    start: "You start with {blood} blood points.",
    guessPrompt: "Enter your target x and y-coordinates (both 0-{max}): ",
    distance: "You are {distance} units from your victim.",
    graze: "You were grazed by an arrow, oops.",
    hit: "You were hit by an arrow, ouch.",
    blood: "You have {blood} blood points.",
    bite: "You bit your victim! S/he is now a vampire.",
    death: "Sorry, you were shot too many times; game over",
    ...ownMessages,
  },
  ownMessages: Object.keys(ownMessages),
  render,
  askMove,
  typeMove: (move, { phase }) => [
    phase === "cheat" || !("x" in move) ? String(Number("cheat" in move && move.cheat)) : `${move.x} ${move.y}`,
  ],
};

export function guessPrompt(rules: VampireRules): Line {
  return { message: "guessPrompt", values: { max: rules.caveSize - 1 } };
}

function arrowMessage(damage: number): "graze" | "hit" | undefined {
  if (damage === 0) return undefined;
  return damage === 1 ? "graze" : "hit";
}

export function render(event: VampireEvent): Line[] {
  switch (event.type) {
    case "reveal":
      return [{ message: "reveal", values: { x: event.x, y: event.y } }];
    case "start":
    case "blood":
      return [{ message: event.type, values: { blood: event.blood } }];
    case "distance":
      return [{ message: "distance", values: { distance: event.distance.toFixed(2) } }];
    case "arrow": {
      const message = arrowMessage(event.damage);
      return message === undefined ? [] : [{ message }];
    }
    default:
      return [{ message: event.type }];
  }
}

function* askMove({ phase, rules }: VampireView): Asking<VampireMove> {
  if (phase === "cheat") {
    const answer = yield* askNumber(
      { prompt: { message: "cheatPrompt" } },
      { min: 0, max: 1 },
      { message: "badCheat" },
    );
    return { cheat: answer === 1 };
  }
  const max = rules.caveSize - 1;
  const question = { intro: [BLANK_LINE], prompt: guessPrompt(rules), read: 2 };
  const [x = 0, y = 0] = yield* askNumbers(question, { min: 0, max }, { message: "badGuess", values: { max } });
  return { x, y };
}
