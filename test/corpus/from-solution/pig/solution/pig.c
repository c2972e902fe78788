#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define GOAL 40
#define HOLD_AT 20

/* Rolls once and updates the turn total. Returns 0 on a bust. */
static int roll(const char *who, int *total)
{
    int die = rand() % 6 + 1;
    printf("%s rolled %d.\n", who, die);
    if (die == 1) {
        printf("Bust! No points this turn.\n");
        return 0;
    }
    *total += die;
    printf("Turn total: %d\n", *total);
    return 1;
}

static int player_turn(void)
{
    int total = 0, choice;
    printf("Your turn.\n");
    for (;;) {
        printf("1) Roll  2) Hold\nChoice: ");
        if (scanf("%d", &choice) != 1) exit(1);
        if (choice == 1) {
            if (!roll("You", &total)) return 0;
        } else if (choice == 2) {
            printf("You hold and bank %d.\n", total);
            return total;
        } else {
            printf("Invalid choice.\n");
        }
    }
}

static int computer_turn(int score)
{
    int total = 0;
    printf("Computer's turn.\n");
    while (total < HOLD_AT && score + total < GOAL)
        if (!roll("Computer", &total)) return 0;
    printf("Computer holds and banks %d.\n", total);
    return total;
}

int main(void)
{
    int player = 0, computer = 0;
    srand(time(NULL));
    printf("Welcome to Pig!\n");
    for (int turn = 0; player < GOAL && computer < GOAL; turn++) {
        if (turn % 2 == 0) player += player_turn();
        else computer += computer_turn(computer);
        printf("Score: you %d, computer %d\n", player, computer);
    }
    puts(player >= GOAL ? "You win!" : "Computer wins!");
    return 0;
}
