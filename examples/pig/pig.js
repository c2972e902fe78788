// The dice game Pig, against the computer: a whole game as one module.
import { askText, gradeByReplay } from "playgrade";

/** @typedef {{ goal: number, sides: number, computerHoldsAt: number }} Rules */
/** @typedef {{ rules: Rules, you: number, computer: number, pot: number, turns: number }} State */
/** @typedef {{ hold: boolean }} Move */
/** @typedef {import("playgrade").Line} Line An event of this game is simply the line that tells of it. */
/** @typedef {import("playgrade").Dice} Dice */
/** @typedef {(event: Line) => void} Emit */

/** @type {import("playgrade").Settings<Rules>} */
const settings = {
  goal: { description: "The score that wins", default: 50, min: 1, max: 1000 },
  sides: { description: "Sides of the die", default: 6, min: 2, max: 100 },
  computerHoldsAt: { description: "The turn total at which the computer holds", default: 20, min: 1, max: 100 },
};

const messages = {
  welcome: "Welcome to Pig! First to {goal} wins.",
  prompt: "Roll or hold? (r/h): ",
  badChoice: "Please enter r or h.",
  roll: "You rolled {die}.",
  pot: "Your turn total is {pot}.",
  bust: "Your turn is over.",
  bank: "Your score is {score}.",
  computerRoll: "The computer rolled {die}.",
  computerBank: "The computer has {score} points.",
  win: "You win the game!",
  loss: "The computer wins the game!",
};

/** @type {(state: State, move: Move, dice: Dice, emit: Emit) => void} */
function step(state, move, dice, emit) {
  if (move.hold) {
    state.you += state.pot;
  } else {
    const die = dice.roll("die", 1, state.rules.sides);
    emit({ message: "roll", values: { die } });
    if (die > 1) {
      state.pot += die;
      emit({ message: "pot", values: { pot: state.pot } });
      return;
    }
    emit({ message: "bust" });
  }
  state.pot = 0;
  state.turns += 1;
  emit({ message: "bank", values: { score: state.you } });
  if (state.you >= state.rules.goal) emit({ message: "win" });
  else playComputer(state, dice, emit);
}

/** @type {(state: State, dice: Dice, emit: Emit) => void} */
function playComputer(state, dice, emit) {
  const { goal, sides, computerHoldsAt } = state.rules;
  let pot = 0;
  let die;
  do {
    die = dice.roll("die", 1, sides);
    emit({ message: "computerRoll", values: { die } });
    pot = die === 1 ? 0 : pot + die;
  } while (die > 1 && pot < computerHoldsAt && state.computer + pot < goal);
  state.computer += pot;
  emit({ message: "computerBank", values: { score: state.computer } });
  if (state.computer >= goal) emit({ message: "loss" });
}

/** @type {(limit: number) => import("playgrade").Strategy<Rules, State, Move>} */
function holdAt(limit) {
  return {
    description: `Holds at a turn total of ${limit}, or when that wins`,
    prepare: ({ goal }) => ({ move: ({ you, pot }) => ({ hold: pot >= limit || you + pot >= goal }) }),
  };
}

const grader = gradeByReplay({
  vocabulary: ["pig", "roll", "hold", "computer"],
  shownDraws: { die: { messages: ["roll", "computerRoll"], placeholder: "die" } },
  checks: [
    {
      id: "scoring",
      title: "Rolls add up, a 1 loses the turn total, and holding banks it",
      points: 30,
      messages: ["roll", "pot", "bust", "bank"],
    },
    {
      id: "computer",
      title: "The computer rolls and holds by its rule",
      points: 20,
      messages: ["computerRoll", "computerBank"],
    },
    { id: "ending", title: "The first to reach the goal wins", points: 15, messages: ["win", "loss"], ending: true },
    { id: "die-odds", title: "The die is fair", points: 10, draw: "die" },
  ],
});

/** @type {import("playgrade").Game<Rules, State, Move, Line, State> & import("playgrade").Gradable} */
export default {
  name: "pig",
  title: "Pig",
  settings,
  draws: ["die"],
  start(rules, _dice, emit) {
    emit({ message: "welcome", values: { goal: rules.goal } });
    return { rules, you: 0, computer: 0, pot: 0, turns: 0 };
  },
  step,
  view: (state) => state,
  outcome({ rules, you, computer, turns }) {
    if (you < rules.goal && computer < rules.goal) return undefined;
    return { winner: you >= rules.goal ? 0 : null, turns };
  },
  refuse: (_view, move) => (typeof move.hold === "boolean" ? undefined : "a move is { hold: true or false }"),

  messages,
  ownMessages: ["badChoice"],
  render: (event) => [event],
  *askMove() {
    const choice = yield* askText({
      prompt: { message: "prompt" },
      complain: (typed) => (typed === "r" || typed === "h" ? undefined : { message: "badChoice" }),
    });
    return { hold: choice === "h" };
  },
  typeMove: (move) => [move.hold ? "h" : "r"],

  strategies: { "hold-at-20": holdAt(20), "hold-at-8": holdAt(8) },
  loadGrader: () => grader,
};
