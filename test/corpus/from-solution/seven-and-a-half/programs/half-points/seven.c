#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int deal(char *who) {
    int r = rand() % 10 + 1;
    if (r <= 7) { printf("%s card: %d\n", who, r); return 2 * r; }
    if (r == 8) printf("%s card: Jack\n", who);
    if (r == 9) printf("%s card: Knight\n", who);
    if (r == 10) printf("%s card: King\n", who);
    return 1;
}
int main() {
    int w = 0, l = 0;
    char a;
    srand(time(NULL));
    do {
        int p = 0, d = 0;
        while (1) {
            p += deal("Player");
            printf("Player total: %.1f\n", p / 2.0);
            if (p > 15) break;
            printf("One more? ");
            scanf(" %c", &a);
            if (a != 'y') break;
        }
        if (p > 15) { printf("Player busts, dealer wins\n"); l++; }
        else {
            while (d < 11) d += deal("Dealer");
            printf("Dealer total: %.1f\n", d / 2.0);
            if (d > 15) { printf("Dealer busts, player wins\n"); w++; }
            else if (p > d) { printf("Player wins\n"); w++; }
            else if (p == d) { printf("Tie, so dealer wins\n"); l++; }
            else { printf("Dealer wins\n"); l++; }
        }
        printf("Keep playing? ");
        scanf(" %c", &a);
    } while (a == 'y');
    printf("W: %d L: %d\n", w, l);
    return 0;
}
