#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int readMove(void)
{
    char s[40];
    printf("Type rock, paper or scissors: ");
    while (scanf("%39s", s) == 1) {
        if (!strcmp(s, "rock")) return 1;
        if (!strcmp(s, "paper")) return 2;
        if (!strcmp(s, "scissors")) return 3;
        printf("That isn't a move. Try again: ");
    }
    exit(0);
}

int main(void)
{
    const char *name[] = {"", "Rock", "Paper", "Scissors"};
    const char *how[] = {"", "Rock smashes scissors", "Paper covers rock", "Scissors cut paper"};
    int limit, user = 0, comp = 0;
    srand(time(0));
    printf("ROCK PAPER SCISSORS\n\nNumber of wins for the match (1-5): ");
    scanf("%d", &limit);
    while (user < limit && comp < limit) {
        int u = readMove();
        int c = rand() % 3 + 1;
        printf("You chose %s.\nComputer chose %s.\n", name[u], name[c]);
        if (u == c) {
            printf("Same move, no point.\n");
        } else if (u - c == 1 || u - c == -2) {
            printf("%s. Point for you!\n", how[u]);
            user++;
        } else {
            printf("%s. Point for the computer!\n", how[c]);
            comp++;
        }
        printf("Computer: %d, You: %d\n\n", comp, user);
    }
    printf("GAME OVER - %s\n", user > comp ? "you are the winner" : "the computer is the winner");
    return 0;
}
