import type { Dialogue } from "../../engine/game.js";
import type { Line } from "../../engine/messages.js";
import { type Asking, askText } from "../../engine/questions.js";
import { SPECIES, type Species } from "./damage.js";
import { type BattleEvent, type BattleMove, type BattleState, END_OF_ROSTER, isFreeName, isOpponent } from "./rules.js";
import type { BattleRules } from "./settings.js";

const ownMessages = {
  damage: "{attacker} attacks {target} for {damage} damage.",
  noPlayers: "No players, no battle.",
  badName: "Please enter a name that no other player has.",
  badSpecies: "Please enter b, c, e or h.",
  badAction: "Please enter a, p or q.",
  badOpponent: "Please enter the name of another player.",
};

export const dialogue: Dialogue<BattleRules, BattleMove, BattleEvent, BattleState> = {
  messages: {
    welcome: "Welcome to the Fantasy Game",
    stepOne: "        1. Add the game players",
    stepTwo: "        2. Players play in turn until only one is left",
    goodLuck: "Good Luck!",
    addPlayers: "First, let's add some players:",
    namePrompt: "Enter player's name ('quit' when no more players): ",
    speciesQuestion: "{name}, which species are you?",
    balrogOption: "        b/B: Balrog",
    cyberdemonOption: "        c/C: Cyberdemon",
    elfOption: "        e/E: Elf",
    humanOption: "        h/H: Human",
    speciesPrompt: "Select {name}'s species: ",
    tableTitle: "Current Players:",
    tableHeading: "NAME | SPECIES | STRENGTH | HIT POINTS",
    tableRow: "{name} | {species} | {strength} | {hitPoints}",
    ready: "The Players are ready!",
    begin: "Let the Battle begin!",
    turn: "{name}, select one of the following options:",
    attackOption: "        a/A: Attack an opponent",
    passOption: "        p/P: Pass (go to the next player)",
    quitOption: "        q/Q: Quit the game",
    actionPrompt: "{name}, make your selection: ",
    opponentPrompt: "Which player are you attacking? ",
    death: "Sorry, {name}, but you are dead.",
    thanks: "Thanks for playing!",
    winner: "{name}, you are the only remaining player: You Won!",
    ...ownMessages,
  },
  ownMessages: Object.keys(ownMessages),
  freeLineBreaks: true,
  render,
  askMove: (state) => (state.phase === "roster" ? askPlayer(state) : askAction(state)),
  typeMove,
};

export function letterOf(choice: Species | "attack" | "pass" | "quit"): string {
  return choice.charAt(0).toLowerCase();
}

export function render(event: BattleEvent, rules: BattleRules): Line[] {
  switch (event.type) {
    case "welcome":
      return plain("welcome", "stepOne", "stepTwo", "goodLuck", "addPlayers");
    case "noPlayers":
      return plain("noPlayers");
    case "ready":
      return plain("ready", "begin");
    case "table": {
      const rows = event.fighters.map((fighter) => ({ message: "tableRow", values: { ...fighter } }));
      return [...plain("tableTitle", "tableHeading"), ...rows];
    }
    case "attack": {
      const values = { attacker: event.attacker.name, target: event.target.name, damage: event.damage };
      return rules.announceDamage ? [{ message: "damage", values }] : [];
    }
    default:
      return [{ message: event.type, values: { name: event.name } }, ...plain("thanks")];
  }
}

export function speciesMenu(name: string): { intro: Line[]; prompt: Line } {
  const options = plain(...SPECIES.map((species) => `${species.toLowerCase()}Option`));
  return {
    intro: [{ message: "speciesQuestion", values: { name } }, ...options],
    prompt: { message: "speciesPrompt", values: { name } },
  };
}

export function actionMenu(name: string): { intro: Line[]; prompt: Line } {
  return {
    intro: [{ message: "turn", values: { name } }, ...plain("attackOption", "passOption", "quitOption")],
    prompt: { message: "actionPrompt", values: { name } },
  };
}

function plain(...messages: string[]): Line[] {
  return messages.map((message) => ({ message }));
}

function* askPlayer(state: BattleState): Asking<BattleMove> {
  const ends = (typed: string): boolean => typed.toLowerCase() === END_OF_ROSTER;
  const name = yield* askText({
    prompt: { message: "namePrompt" },
    read: "line",
    complain: (typed) => (ends(typed) || isFreeName(state, typed) ? undefined : { message: "badName" }),
  });
  if (ends(name)) return { type: "begin" };
  return { type: "join", name, species: yield* askLetter(speciesMenu(name), SPECIES, "badSpecies") };
}

function* askAction(state: BattleState): Asking<BattleMove> {
  const menu = actionMenu(state.fighters[state.current]?.name ?? "");
  const type = yield* askLetter(menu, ["attack", "pass", "quit"], "badAction");
  if (type !== "attack") return { type };
  const target = yield* askText({
    prompt: { message: "opponentPrompt" },
    read: "line",
    complain: (typed) => (isOpponent(state, typed) ? undefined : { message: "badOpponent" }),
  });
  return { type, target };
}

function* askLetter<Choice extends Parameters<typeof letterOf>[0]>(
  menu: { intro: Line[]; prompt: Line },
  choices: readonly Choice[],
  complaint: string,
): Asking<Choice> {
  const chosen = (typed: string): Choice | undefined =>
    choices.find((choice) => letterOf(choice) === typed.toLowerCase());
  const complain = (typed: string): Line | undefined => (chosen(typed) ? undefined : { message: complaint });
  return chosen(yield* askText({ ...menu, read: "line", complain })) as Choice;
}

function typeMove(move: BattleMove): string[] {
  if (move.type === "join") return [move.name, letterOf(move.species)];
  if (move.type === "attack") return [letterOf(move.type), move.target];
  return [move.type === "begin" ? END_OF_ROSTER : letterOf(move.type)];
}
