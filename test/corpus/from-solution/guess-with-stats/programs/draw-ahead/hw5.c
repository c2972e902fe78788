#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int pick() { return 1 + (int) (100.0 * rand() / (RAND_MAX + 1.0)); }
int main() {
    srand((unsigned) time(0));
    int secret = pick(), guess, count = 0, total = 0, games = 0, best = 99999;
    char reply[16];
    puts("HOW TO PLAY\n1. I pick a number from 1 to 100\n2. You guess\n3. I say higher or lower untill you get it\n");
    while (1) {
        printf("guess: ");
        scanf("%d", &guess);
        count++;
        total++;
        if (guess < secret) puts("higher");
        else if (guess > secret) puts("lower");
        else {
            printf("correct!\n%d guesses used\n", count);
            games++;
            if (count < best) best = count;
            count = 0;
            secret = pick();
            printf("again? ");
            scanf("%15s", reply);
            if (reply[0] == 'n') break;
        }
    }
    printf("%d total guesses in %d games\n%.1f guesses a game\nfewest guesses: %d\n", total, games, (double) total / games, best);
    return 0;
}
