#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define STARTING_CHIPS 10
#define ROUNDS 5

static int roll_die(void) {
    return rand() % 6 + 1;
}

static int ask_bet(int chips) {
    for (;;) {
        int bet;
        printf("Your bet: ");
        if (scanf("%d", &bet) != 1) exit(1);
        if (bet >= 1 && bet <= chips) return bet;
        printf("You cannot bet that.\n");
    }
}

int main(void) {
    int chips = STARTING_CHIPS;
    srand((unsigned)time(NULL));
    printf("Chuck-a-luck. You start with %d chips.\n", chips);

    for (int round = 0; round < ROUNDS && chips > 0; round++) {
        int bet = ask_bet(chips);
        int face;
        printf("Pick a face (1-6): ");
        if (scanf("%d", &face) != 1) return 1;

        int first = roll_die();
        int second = roll_die();
        int third = roll_die();
        printf("The dice show %d, %d and %d.\n", first, second, third);

        int matches = (first == face) + (second == face) + (third == face);
        if (matches > 0) {
            printf("You win %d.\n", matches * bet);
            chips += matches * bet;
        } else {
            printf("You lose %d.\n", bet);
            chips -= bet;
        }
        printf("Chips: %d\n", chips);
    }
    puts(chips == 0 ? "You are broke." : "The table is closed.");
    return 0;
}
