#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int card() { return rand() % 11 + 2; }
int main() {
    int w = 0, l = 0, t = 0;
    char s[20];
    srand(time(0));
    do {
        int a = card(), b = card(), x = card(), y = card(), p = a + b, d = x + y;
        printf("Cards: %d, %d\nTotal: %d\nDealer card: %d\n", a, b, p, x);
        while (p <= 21) {
            printf("hit/stay? ");
            scanf("%19s", s);
            if (s[0] == 's') break;
            a = card();
            p += a;
            printf("Card: %d\nTotal: %d\n", a, p);
        }
        if (p > 21) { puts("Bust, you lose"); l++; }
        else {
            printf("Dealer hidden card: %d\n", y);
            while (d < 17) { a = card(); d += a; printf("Dealer draws %d\n", a); }
            printf("Dealer total: %d\n", d);
            if (p > d) { puts("You win"); w++; }
            else if (p < d) { puts("You lose"); l++; }
            else { puts("Push"); t++; }
        }
        printf("Play again? ");
        scanf("%19s", s);
    } while (s[0] == 'y');
    printf("%d wins, %d losses, %d ties\n", w, l, t);
}
