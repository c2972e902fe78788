#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll_die(void) { return rand() % 6 + 1; }

int main(void) {
    int chips = 50, rounds = 0, stake;
    char call;
    srand(time(NULL));
    printf("Welcome to the dice table!\n");
    while (chips > 0) {
        printf("You have %d chips.\n", chips);
        printf("Your stake (0 to stop): ");
        scanf("%d", &stake);
        while (stake < 0 || stake > chips) {
            printf("That stake is not allowed.\n");
            printf("Your stake (0 to stop): ");
            scanf("%d", &stake);
        }
        if (stake == 0) break;
        printf("Your call (u/o/s): ");
        scanf(" %c", &call);
        int a = roll_die();
        int b = roll_die();
        int sum = a + b;
        rounds++;
        printf("The dice show %d and %d, for a sum of %d.\n", a, b, sum);
        if ((call == 'u' && sum < 7) || (call == 'o' && sum > 7) || (call == 's' && sum == 7)) {
            int prize = call == 's' ? 4 * stake : stake;
            chips += prize;
            printf("You win %d chips.\n", prize);
        } else {
            chips -= stake;
            printf("You lose %d chips.\n", stake);
        }
    }
    if (chips == 0) printf("You are out of chips.\n");
    printf("Rounds played: %d\n", rounds);
    printf("Final chips: %d\n", chips);
    return 0;
}
