#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int best = 0;
    char again;
    srand(time(NULL));
    puts("Welcome to Drop Dead!");
    do {
        int dice = 5, score = 0, rolls = 0;
        while (dice > 0) {
            int sum = 0, dead = 0;
            printf("You rolled:");
            for (int i = 0; i < dice; i++) {
                int d = rand() % 6 + 1;
                printf(" %d", d);
                sum += d;
                if (d == 2 || d == 5) dead++;
            }
            if (dead == 0) score += sum;
            dice -= dead;
            rolls++;
            printf("\nScore: %d, dice left: %d\n", score, dice);
        }
        printf("Final score: %d\nRolls: %d\n", score, rolls);
        if (score > best) best = score;
        printf("Play again (y/n)? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("Best score: %d\n", best);
    return 0;
}
