#include <stdio.h>

int main(void)
{
    int low = 1, high = 100, guesses = 1;
    char reply;
    printf("Think of a number from 1 to 100.\n");
    while (low <= high) {
        int guess = (low + high) / 2;
        printf("My guess is %d.\n", guess);
        printf("Too high, too low or correct (h/l/c)? ");
        if (scanf(" %c", &reply) != 1) return 1;
        if (reply == 'c') {
            printf("Your number is %d.\nGuesses made: %d\n", guess, guesses);
            return 0;
        } else if (reply == 'h') {
            high = guess - 1;
            guesses++;
        } else if (reply == 'l') {
            low = guess + 1;
            guesses++;
        } else {
            printf("I did not understand that.\n");
        }
    }
    printf("Your answers cannot all be true.\n");
    return 0;
}
