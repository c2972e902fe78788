#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

int main(void)
{
    char names[3][10] = {"rock", "paper", "scissors"};
    int table[3][3] = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}};
    char buf[100];
    int n, a = 0, b = 0, ties = 0, rounds = 0;
    srand(time(0));
    for (;;) {
        printf("Number of wins: ");
        scanf("%d", &n);
        if (n >= 1 && n <= 5) break;
        printf("Bad number, use 1 to 5.\n");
    }
    while (a < n && b < n) {
        int u = -1, c;
        printf("Move: ");
        if (scanf("%99s", buf) != 1) return 1;
        for (int i = 0; buf[i]; i++) buf[i] = tolower(buf[i]);
        for (int i = 0; i < 3; i++)
            if (strcmp(buf, names[i]) == 0 || (strlen(buf) == 1 && buf[0] == names[i][0])) u = i;
        if (u < 0) {
            printf("Bad move.\n");
            continue;
        }
        c = rand() % 3;
        rounds++;
        printf("Computer picks %s - ", names[c]);
        if (table[u][c] == 1) { printf("player wins\n"); a++; }
        else if (table[u][c] == -1) { printf("computer wins\n"); b++; }
        else { printf("tie\n"); ties++; }
        printf("player=%d computer=%d\n", a, b);
    }
    printf("The %s wins the match.\n", a == n ? "player" : "computer");
    printf("Ties: %d\nTotal rounds: %d\n", ties, rounds);
    return 0;
}
