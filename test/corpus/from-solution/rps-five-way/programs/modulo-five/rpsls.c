#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char *names[] = {"rock", "spock", "paper", "lizard", "scissors"};
    char buf[40];
    int wins = 0, losses = 0, ties = 0;
    srand(time(NULL));
    for (;;) {
        printf("Your move: ");
        scanf("%39s", buf);
        int p = 0;
        while (p < 5 && strcmp(buf, names[p])) p++;
        if (p == 5) { printf("That is not a valid move.\n"); continue; }
        int c = rand() % 5, d = (p - c + 5) % 5;
        printf("Computer plays %s\n", names[c]);
        if (d == 0) { printf("It is a tie\n"); ties++; }
        else if (d <= 2) { printf("You win\n"); wins++; }
        else { printf("You lose\n"); losses++; }
        printf("Wins: %d  Losses: %d  Ties: %d\n", wins, losses, ties);
        printf("Play again? (y/n) ");
        scanf("%39s", buf);
        if (buf[0] != 'y') return 0;
    }
}
