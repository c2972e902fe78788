#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, heads = 0, last = -1, run = 0, best = 0;
    srand(time(NULL));
    printf("Coin Flipper\n");
    while (1) {
        printf("How many flips (1-50)? ");
        scanf("%d", &n);
        if (n >= 1 && n <= 50) break;
        printf("That is out of range!\n");
    }
    printf("Flips: ");
    for (int i = 0; i < n; i++) {
        int c = rand() % 2;
        if (c == 0) { printf("H "); heads++; }
        else printf("T ");
        if (c == last) run++;
        else run = 1;
        if (run > best) best = run;
        last = c;
    }
    printf("\nHeads: %d\nTails: %d\nLongest run: %d\n", heads, n - heads, best);
    return 0;
}
