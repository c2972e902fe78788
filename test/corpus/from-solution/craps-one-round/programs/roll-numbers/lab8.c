#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int die(void) { return (int)(rand() / (RAND_MAX + 1.0) * 6) + 1; }

int play_game(void) {
    int point = 0;
    for (int n = 1; ; n++) {
        int x = die(), y = die(), sum = x + y;
        printf("Roll #%d: %d and %d, sum is %d\n", n, x, y, sum);
        if (n == 1) {
            if (sum == 7 || sum == 11) return 1;
            if (sum == 2 || sum == 3 || sum == 12) return 0;
            point = sum;
            printf("Point set to %d\n", point);
        } else if (sum == point) return 1;
        else if (sum == 7) return 0;
    }
}

int main(void) {
    char buf[20];
    srand(time(NULL));
    do {
        if (play_game()) printf("*** YOU WIN ***\n");
        else printf("*** YOU LOSE ***\n");
        printf("\nDo you want to play again (y/n)? ");
    } while (fgets(buf, sizeof buf, stdin) && buf[0] == 'y');
    return 0;
}
