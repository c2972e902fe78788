/* Lab 6: scissors rock paper */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void show(const char *who, int hand)
{
    printf("%-9s: ", who);
    switch (hand) {
        case 0: printf("SCISSORS\n"); break;
        case 1: printf("ROCK\n"); break;
        default: printf("PAPER\n");
    }
}

int main(void)
{
    /* result[player][computer] */
    int result[3][3] = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}};
    int player = 0, comp = 0, ties = 0, p, c;
    srand((unsigned) time(NULL));
    printf("##### SCISSORS ROCK PAPER #####\n");
    while (player < 3 && comp < 3) {
        printf("\n[0] Scissors  [1] Rock  [2] Paper\nYour move? ");
        scanf("%d", &p);
        while (p > 2 || p < 0) {
            printf("Invalid move! Enter 0, 1 or 2: ");
            scanf("%d", &p);
        }
        c = rand() % 3;
        show("Computer", c);
        show("Player", p);
        if (result[p][c] == 1) { printf(">> Point for player\n"); player++; }
        else if (result[p][c] == -1) { printf(">> Point for computer\n"); comp++; }
        else { printf(">> Draw\n"); ties++; }
        printf("| Player %d | Computer %d | Draws %d |\n", player, comp, ties);
    }
    printf("\n%s wins the match after %d rounds.\n", player > comp ? "Player" : "Computer", player + comp + ties);
    return 0;
}
