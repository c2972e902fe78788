#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 30 + 1, used = 0, guess;
    printf("I am thinking of a number from 1 to 30.\n");
    while (used < 5) {
        printf("Your guess: ");
        if (scanf("%d", &guess) != 1) return 1;
        if (guess < 1 || guess > 30) {
            printf("Out of range.\n");
            continue;
        }
        used++;
        if (guess == secret) {
            printf("Correct! Guesses used: %d\n", used);
            return 0;
        }
        puts(guess > secret ? "Too high." : "Too low.");
        if (abs(guess - secret) <= 3) puts("You are close.");
    }
    printf("You lose. The number was %d.\n", secret);
    return 0;
}
