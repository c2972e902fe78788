#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, g, c = 1;
    srand(time(NULL));
    n = rand() % 30 + 1;
    printf("I am thinking of a number from 1 to 30.\nEnter your guess: ");
    scanf("%d", &g);
    while (g != n) {
        if (g > n) printf("Too high, try again.\n");
        else printf("Too low, try again.\n");
        printf("Enter your guess: ");
        scanf("%d", &g);
        c++;
    }
    printf("Congratulations! You found it in %d guesses.\n", c);
    return 0;
}
