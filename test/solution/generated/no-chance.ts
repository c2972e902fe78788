import fc from "fast-check";
import { type Homework, keyOf, twoWordings } from "./homework.js";

const PHRASINGS = {
  count: ["How many THINGs? ", "Quantity of THINGs: ", "THINGs wanted: "],
  miles: ["Distance in miles: ", "How far away do you live? ", "Miles to your door: "],
  cost: ["The THINGs cost £{cost:.2f}.", "Subtotal: £{cost:.2f}", "Your goods come to {cost:.2f} pounds."],
  discount: ["You get a bulk discount.", "Big orders are cheaper!", "A rebate applies."],
  free: ["Delivery is free.", "We bring it at no charge.", "Shipping is on us!"],
  fee: ["Delivery costs £{fee:.2f}.", "Shipping fee: £{fee:.2f}", "We charge {fee:.2f} pounds to bring it."],
  due: ["Please pay £{due:.2f}.", "Amount due: £{due:.2f}", "In all you owe {due:.2f} pounds."],
};

/** A bill with a bulk discount and a delivery charge. */
export const noChance: fc.Arbitrary<Homework> = fc
  .record({
    thing: fc.constantFrom("pizza", "ticket", "brick", "candle"),
    cents: fc.integer({ min: 150, max: 2500 }),
    bulk: fc.integer({ min: 3, max: 25 }),
    near: fc.integer({ min: 2, max: 40 }),
    wordings: twoWordings(PHRASINGS),
  })
  .map(({ thing, cents, bulk, near, wordings: [own, other] }) => {
    const named = (text: string): string => text.replaceAll("THING", thing);
    const program = (say) =>
      named(`count = int(input("${say.count}"))
miles = int(input("${say.miles}"))
cost = count * ${cents} / 100
if count >= ${bulk}:
    print("${say.discount}")
    cost -= count
print(f"${say.cost}")
fee = 0
if miles <= ${near}:
    print("${say.free}")
else:
    fee = miles * 0.25
    print(f"${say.fee}")
due = cost + fee
print(f"${say.due}")
`);
    return {
      inputs: { [named(keyOf(own.count))]: ["{1..30}"], [keyOf(own.miles)]: ["{1..50}"] },
      solution: program(own),
      reworded: program(other),
      bugs: [
        ["count >=", "count >"],
        ["miles <=", "miles <"],
        ["cost -= count", "cost -= 1"],
        ["/ 100", "// 100"],
        ["miles * 0.25", "miles * 0.2"],
        ["due = cost + fee", "due = cost"],
        ["fee = 0\n", "fee = 1\n"],
      ],
    };
  });
