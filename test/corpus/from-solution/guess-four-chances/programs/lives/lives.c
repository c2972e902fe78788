#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int wins = 0, total = 0, lives, num, x;
    char ch = 'y';
    srand(time(NULL));
    printf("=== GUESSING GAME ===\n");
    while (ch == 'y') {
        num = 1 + rand() % 15;
        lives = 4;
        while (lives > 0) {
            printf("[%d lives] your guess: ", lives);
            scanf("%d", &x);
            if (x > 15 || x < 1) { printf("only 1-15 please\n"); continue; }
            if (x == num) { printf("WINNER\n"); wins++; break; }
            if (x < num) printf("too small\n"); else printf("too big\n");
            lives--;
        }
        if (lives == 0) printf("GAME OVER it was %d\n", num);
        total++;
        printf("another game? ");
        scanf(" %c", &ch);
    }
    printf("played: %d\nwon: %d\n", total, wins);
    return 0;
}
