/** A menu, a question that takes three values alone, and a farewell. */
export const METER = `#include <stdio.h>
int main(void) {
  char choice;
  int coin = 0, minutes = 0;
  for (int visit = 0; visit < 3; visit++) {
    printf("(P)ay or (L)eave: ");
    if (scanf(" %c", &choice) != 1 || choice == 'L') break;
    if (choice != 'P') continue;
    printf("Coin: ");
    scanf("%d", &coin);
    if (coin == 10 || coin == 20 || coin == 50) minutes += coin * 3;
    else puts("That is no coin.");
    printf("You may park for %d minutes.\\n", minutes);
  }
  puts("Goodbye.");
  return 0;
}
`;

/** A stated range, set words, and luck. */
export const TOSS = `import java.util.*;
public class CoinToss {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Your stake (1-5): ");
    int stake = in.nextInt();
    System.out.print("Your call (heads/tails): ");
    String side = new Random().nextBoolean() ? "heads" : "tails";
    if (in.next().equals(side)) System.out.println("You win " + stake * 2 + " chips.");
    else System.out.println("You lose " + stake + " chips.");
  }
}
`;

export const FARE = `age = int(input("Age: "))
print("Your fare is", age * age, "cents.")
seat = age + age
print("Your seat is number", seat)
if age > 64:
    raise SystemExit
`;
