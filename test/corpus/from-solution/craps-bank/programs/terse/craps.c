#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll() {
    int a = rand() % 6 + 1, b = rand() % 6 + 1;
    printf("roll: %d %d sum: %d\n", a, b, a + b);
    return a + b;
}

int main() {
    int bank = 100, bet, p, r, win;
    char c = 'y';
    srand(time(NULL));
    while (c == 'y') {
        printf("bank: %d\nbet: ", bank);
        while (scanf("%d", &bet) == 1 && (bet < 1 || bet > bank))
            printf("bad bet\nbet: ");
        p = roll();
        if (p == 7 || p == 11) win = 1;
        else if (p == 2 || p == 3 || p == 12) win = 0;
        else {
            printf("point: %d\n", p);
            do r = roll(); while (r != p && r != 7);
            win = r == p;
        }
        bank += win ? bet : -bet;
        printf("you %s, bank is %d\n", win ? "win" : "lose", bank);
        if (bank == 0) { printf("broke\n"); return 0; }
        printf("again? ");
        if (scanf(" %c", &c) != 1) break;
    }
    printf("final bank: %d\n", bank);
    return 0;
}
