#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    int red[] = {1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36};
    int money = 100, bet, type;
    char pick[20], c;
    srand(time(NULL));
    for (;;) {
        printf("money: %d$\nbet: ", money);
        scanf("%d", &bet);
        while (bet < 1 || bet > money) { printf("bad bet, try again: "); scanf("%d", &bet); }
        printf("1=color 2=odd/even 3=number: ");
        scanf("%d", &type);
        printf("pick: ");
        scanf("%19s", pick);
        int n = rand() % 37, win = 0;
        const char *col = n ? "black" : "green";
        for (int i = 0; i < 18; i++) if (red[i] == n) col = "red";
        if (type == 1 && !strcmp(pick, col)) win = bet;
        if (type == 2 && n && !strcmp(pick, n % 2 ? "odd" : "even")) win = bet;
        if (type == 3 && atoi(pick) == n) win = 35 * bet;
        printf("rolled %d %s - you %s\n", n, col, win ? "win" : "lose");
        money += win ? win : -bet;
        if (!money) { puts("you went broke"); return 0; }
        printf("again? ");
        scanf(" %c", &c);
        if (c != 'y') break;
    }
    printf("final money: %d$\n", money);
    return 0;
}
