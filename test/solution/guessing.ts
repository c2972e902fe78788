/** Its comment and its names appear in no output. */
export const SOLUTION = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* The marking scheme is in the blue folder. */
int main(void) {
  srand(time(0));
  int hidden_value = rand() % 100 + 1, typed_value, tries_used;
  puts("I am thinking of a number from 1 to 100.");
  for (tries_used = 1; ; tries_used++) {
    printf("Your guess: ");
    scanf("%d", &typed_value);
    if (typed_value == hidden_value) break;
    puts(typed_value < hidden_value ? "Go higher." : "Go lower.");
  }
  printf("You got it in %d tries.\\n", tries_used);
  puts("Thanks for playing!");
  return 0;
}
`;

/** In the solution's words, without the farewell. */
export const FAITHFUL = `import itertools, random
secret = random.randint(1, 100)
print("I am thinking of a number from 1 to 100.")
for tries in itertools.count(1):
    guess = int(input("Your guess: "))
    if guess == secret:
        print(f"You got it in {tries} tries.")
        break
    print("Go higher." if guess < secret else "Go lower.")
`;

/** It also prints more, and builds its die another way. */
export const OWN_WORDS = `import itertools, random
print("*** Sam's guessing game ***")
secret = 100 - int(random.random() * 100)
print("Can you find my number? It is between 1 and 100.")
for tries in itertools.count(1):
    guess = int(input(f"Attempt {tries}> "))
    if guess == secret:
        print(f"Correct! Guesses used: {tries}")
        break
    print(f"{guess} is too small" if guess < secret else f"{guess} is too big")
`;

export const FILES = {
  "answer_key.c": SOLUTION,
  "hw.yaml": 'solution: answer_key.c\ninputs: { guess: ["{1..100}"] }\noptional: [Thanks for playing]\nmaxTurns: 4\n',
};
