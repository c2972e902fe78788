#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int level, guess;
    srand(time(NULL));
    int secret = rand() % 10 + 1;
    do {
        printf("Level: ");
        scanf("%d", &level);
    } while (level < 1);
    do {
        printf("Guess: ");
        scanf("%d", &guess);
        if (secret < guess) printf("Too small!\n");
        else if (secret > guess) printf("Too large!\n");
    } while (guess != secret);
    printf("Just right!\n");
    return 0;
}
