#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int w = 0, i, a, b, t, d;
    char c;
    srand(time(NULL));
    for (i = 0; i < 3; i++) {
        a = rand() % 9 + 1;
        b = rand() % 9 + 1;
        t = a + b;
        printf("Your cards: %d %d\nYour total: %d\n", a, b, t);
        do {
            printf("Hit or stand (h/s)?\n");
            scanf(" %c", &c);
            if (c == 'h' || c == 'H') {
                a = rand() % 9 + 1;
                t += a;
                printf("You draw %d.\nYour total: %d\n", a, t);
            }
        } while (c != 's' && c != 'S' && t <= 18);
        if (t > 18) printf("Bust! Dealer wins.\n");
        else {
            for (d = 0; d < 14; d += b) { b = rand() % 9 + 1; printf("Dealer draws %d.\n", b); }
            printf("Dealer total: %d\n", d);
            if (d > 18 || t > d) { printf("You win.\n"); w++; }
            else printf("Dealer wins.\n");
        }
        printf("\n");
    }
    printf("You won %d of 3 hands.\n", w);
}
