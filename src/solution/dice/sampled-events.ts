import { groupBy } from "../../statistics/tally.js";
import type { Heard, Meeting } from "../judge/hearing.js";
import type { Pairing } from "../judge/pairing.js";
import { type Sum, sumIn } from "../judge/sums.js";
import { quoteOf } from "../rubric-lines.js";

/** Something that a turn may show. Undefined means that it cannot be told. */
export interface Event {
  name: string;
  inSolution(due: Meeting["due"]): boolean | undefined;
  inProgram(said: Heard): boolean | undefined;
}

const MOST_VALUES = 30;

/** What can be counted both in the solution's turns, `dues`, and in the program's. */
export function eventsOf(pairing: Pairing, dues: readonly Meeting["due"][]): Event[] {
  return [...eventsOfSums(pairing, dues), ...eventsOfMessages(pairing, dues)];
}

/** Each number of a quiz's question may have the right odds, and the two still go together wrongly. These need no pairing. */
export function eventsOfSums(_: Pairing, dues: readonly Meeting["due"][]): Event[] {
  const askedIn = ({ clauses }: Heard): Sum | undefined => clauses.map(sumIn).findLast(Boolean);
  if (!dues.every(askedIn)) return [];
  const holds = (name: string, operator: string, test: (left: number, right: number) => boolean): Event[] => {
    const answer = (heard: Heard): boolean | undefined => {
      const sum = askedIn(heard);
      return sum && sum.operator.key === operator && test(Number(sum.left.number), Number(sum.right.number));
    };
    const isAsked = dues.some((due) => askedIn(due)?.operator.key === operator);
    return isAsked ? [{ name, inSolution: answer, inProgram: answer }] : [];
  };
  return [
    ...holds("a subtraction with the smaller number first came up", "-", (left, right) => left < right),
    ...holds("a division that leaves a remainder came up", "/", (left, right) => left % right !== 0),
  ];
}

function eventsOfMessages({ signs, partners, luck }: Pairing, dues: readonly Meeting["due"][]): Event[] {
  return [...new Set(dues.flatMap(({ messages }) => [...messages.keys()]))].flatMap((message): Event[] => {
    const sign = signs.mainOf(message);
    // What comes with any luck says nothing of the odds, and may go unread beside luck that no explored game had.
    const isOfLuck = message.kind === "event" && dues.some(({ messages }) => !messages.has(message));
    const isClear = isOfLuck && sign?.precision === 1 && sign.reach === 1;
    const ofMessage = isClear
      ? [
          {
            name: `"${message.id === message.form ? quoteOf(message) : message.example.text}" came up`,
            inSolution: (due: Meeting["due"]) => due.messages.has(message),
            inProgram: (said: Heard) => said.wordings.has(sign.wording),
          },
        ]
      : [];
    const ofValues = message.slots.flatMap((slot): Event[] => {
      const { main, sure } = partners.of(slot);
      const only = (heard: Heard, id: string) =>
        heard.values.get(id)?.length === 1 ? heard.values.get(id)?.[0] : undefined;
      const first = (heard: Heard, id: string) =>
        main?.alike === main?.both ? heard.values.get(id)?.[0] : only(heard, id);
      const values = [
        ...groupBy(
          dues.flatMap((due) => first(due, slot.id) ?? []),
          ({ key }) => key,
        ).values(),
      ].map(([value]) => value);
      if (slot.kind !== "fact" || main === undefined || values.length > 10 * MOST_VALUES) return [];
      // A list in another order starts with other values.
      if (!sure.includes(main) || main.inOrder < main.lists) return [];
      // Two dice may be shown in either order, which matters only where their odds differ.
      if (luck.has(slot.id) && sure.length > 1) return [];
      const holds = (name: string, test: (value: { key: string; number?: number | undefined }) => boolean): Event => {
        const answer = (value: ReturnType<typeof only>) => value && test(value);
        return {
          name: `${name} in "${quoteOf(message)}"`,
          inSolution: (due) => answer(first(due, slot.id)),
          inProgram: (said) => answer(first(said, main.slot)),
        };
      };
      const numbers = values.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
      const isWhole = values.every(({ decimals }) => decimals === 0);
      const [low = 0, high = 0] = [
        numbers[Math.floor(numbers.length / 4)],
        numbers.at(-1 - Math.floor(numbers.length / 4)),
      ];
      return [
        ...(values.length > MOST_VALUES || !isWhole
          ? []
          : values.map(({ key, text }) => holds(`${text} came up`, (value) => value.key === key))),
        ...(numbers.length < values.length || numbers.length < 4 || !isWhole
          ? []
          : [
              holds(
                `a number from ${low} to ${high} came up`,
                ({ number = Number.NaN }) => number >= low && number <= high,
              ),
              holds(`a number above ${high} came up`, ({ number = Number.NaN }) => number > high),
              holds(`a number below ${low} came up`, ({ number = Number.NaN }) => number < low),
            ]),
        ...(values.length > MOST_VALUES || !isWhole
          ? []
          : [
              holds(
                "a value that the solution never shows came up",
                (value) => !values.some(({ key }) => key === value.key),
              ),
            ]),
      ];
    });
    return [...ofMessage, ...ofValues];
  });
}
