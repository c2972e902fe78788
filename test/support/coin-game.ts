/** The source of the smallest game module that has dice, a prompt and a strategy. */
export const COIN_GAME = `export default {
  name: "coin", title: "Coin", settings: {}, draws: ["toss"],
  messages: { call: "Call? ", landed: "It is {side}." },
  start: () => ({}),
  step(state, move, dice, emit) {
    const side = dice.roll("toss", 0, 1);
    state.outcome = { winner: move.side === side ? 0 : null, turns: 1 };
    emit({ side });
  },
  view: () => ({}), outcome: (state) => state.outcome, refuse: () => undefined,
  render: (values) => [{ message: "landed", values }],
  *askMove() { return { side: Number((yield { prompt: { message: "call" } })[0]) }; },
  typeMove: ({ side }) => [String(side)],
  strategies: { heads: { description: "Calls 1", prepare: () => ({ move: () => ({ side: 1 }) }) } },
};`;
