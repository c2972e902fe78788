#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int shot_is_in(int percent) { return rand() % 100 < percent; }

int main(void) {
    int percent, games, best = 0, worst = 10, total = 0;
    srand(time(NULL));
    for (;;) {
        printf("Free throw percentage: ");
        scanf("%d", &percent);
        if (percent >= 0 && percent <= 100) break;
        printf("That must be from 0 to 100.\n");
    }
    printf("How many games? ");
    scanf("%d", &games);
    for (int game = 1; game <= games; game++) {
        int made = 0;
        printf("Game %d:", game);
        for (int shot = 0; shot < 10; shot++) {
            int in = shot_is_in(percent);
            printf(in ? " O" : " X");
            made += in;
        }
        printf("\nMade: %d\n", made);
        total += made;
        if (made > best) best = made;
        if (made < worst) worst = made;
    }
    printf("Best game: %d\n", best);
    printf("Worst game: %d\n", worst);
    printf("Total made: %d\n", total);
    printf("Average per game: %.1f\n", (double)total / games);
    return 0;
}
