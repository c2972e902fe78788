#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int locker, guess;
    int count = 0;
    srand(time(NULL));
    locker = rand() % 15 + 1;

    while (count <= 5) {
        printf("Open which locker: ");
        scanf("%d", &guess);
        if (guess < 1 || guess > 15) {
            printf("Please stay between 1 and 15\n");
            continue;
        }
        if (guess == locker) {
            printf("Correct, you win! Guesses: %d\n", count);
            return 0;
        }
        if (abs(guess - locker) <= 2) {
            printf("HOT!\n");
        } else if (abs(guess - locker) < 5) {
            printf("WARM!\n");
        } else {
            printf("COLD!\n");
        }
        count++;
    }
    printf("You lost! It was %d\n", locker);
    return 0;
}
