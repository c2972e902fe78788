#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int used[32];
int draw(void) {
    int c;
    do c = rand() % 32; while (used[c]);
    used[c] = 1;
    return c;
}
void show(int c) { printf("%d%c", c / 4 + 2, "CDHS"[c % 4]); }
int main(void) {
    int h[4], c[4], i, n, k, w = 0;
    srand(time(NULL));
    for (i = 0; i < 4; i++) { h[i] = draw(); c[i] = draw(); }
    for (n = 4; n > 0; n--) {
        int j = rand() % n, lead = c[j];
        c[j] = c[n - 1];
        printf("Computer plays "); show(lead);
        printf("\nYour hand:");
        for (i = 0; i < n; i++) { printf(" %d) ", i + 1); show(h[i]); }
        printf("\nWhich card? ");
        scanf("%d", &k);
        while (k < 1 || k > n) { printf("No such card.\nWhich card? "); scanf("%d", &k); }
        printf("You play "); show(h[k - 1]);
        if (h[k - 1] > lead) { w++; printf("\nYou take the trick.\n"); }
        else printf("\nComputer takes the trick.\n");
        for (i = k; i < n; i++) h[i - 1] = h[i];
    }
    printf("Tricks: you %d, computer %d\n", w, 4 - w);
    if (w > 2) puts("You win!");
    else if (w == 2) puts("It's a draw!");
    else puts("You lose!");
    return 0;
}
