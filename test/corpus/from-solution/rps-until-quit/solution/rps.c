#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *names[] = {"rock", "paper", "scissors"};
    int wins = 0, losses = 0, ties = 0;
    char c;
    srand(time(NULL));
    for (;;) {
        printf("Your move (r, p, s or q): ");
        if (scanf(" %c", &c) != 1) break;
        c = tolower(c);
        if (c == 'q') break;
        int player = c == 'r' ? 0 : c == 'p' ? 1 : c == 's' ? 2 : -1;
        if (player < 0) {
            printf("That is not a valid move.\n");
            continue;
        }
        int computer = rand() % 3;
        printf("The computer picks %s.\n", names[computer]);
        if (player == computer) { printf("It is a tie.\n"); ties++; }
        else if (player == (computer + 1) % 3) { printf("You win.\n"); wins++; }
        else { printf("You lose.\n"); losses++; }
    }
    printf("Wins: %d\nLosses: %d\nTies: %d\n", wins, losses, ties);
    printf("Thanks for playing!\n");
    return 0;
}
