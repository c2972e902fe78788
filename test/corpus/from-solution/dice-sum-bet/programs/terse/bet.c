#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int m = 100, bet, a, b;
    char s[16], c = 'y';
    srand(time(0));
    printf("money: %d\n", m);
    while (c == 'y') {
        printf("bet: ");
        scanf("%d", &bet);
        if (bet > m) { puts("not enough money"); continue; }
        printf("odd or even: ");
        scanf("%15s", s);
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        printf("%d + %d = %d\n", a, b, a + b);
        if ((a + b) % 2 == (s[0] == 'o')) { puts("win"); m += bet; }
        else { puts("lose"); m -= bet; }
        printf("money: %d\n", m);
        if (m == 0) { puts("out of money"); break; }
        printf("again (y/n): ");
        scanf(" %c", &c);
    }
    printf("final money: %d\n", m);
    return 0;
}
