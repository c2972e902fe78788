#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char name[40];
    int number, guess;
    srand(time(NULL));
    number = rand() % 20 + 1;
    printf("Enter name: ");
    scanf("%39s", name);
    printf("Welcome to the game %s\n", name);
    for (int i = 1; i <= 6; i++) {
        printf("Enter a number 1-20: ");
        scanf("%d", &guess);
        if (number < guess) printf("Your guess was too low\n");
        else if (number > guess) printf("Your guess was too high\n");
        else {
            printf("Congratulations %s, you won in %d guesses\n", name, i);
            return 0;
        }
    }
    printf("You lost, my number was %d\n", guess);
    return 0;
}
