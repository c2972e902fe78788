#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, g, i;
    srand(time(NULL));
    n = rand() % 20 + 1;
    printf("I am thinking of a number from 1 to 20.\n");
    for (i = 1; i <= 5; i++) {
        printf("Take a guess: ");
        scanf("%d", &g);
        if (g < 1 || g > 20) { printf("Out of range.\n"); i--; continue; }
        if (g == n) { printf("Correct! Guesses used: %d\n", i); return 0; }
        if (g < n) printf("Too low.\n");
        else printf("Too high.\n");
    }
    printf("You lose. The number was %d\n", n);
    return 0;
}
