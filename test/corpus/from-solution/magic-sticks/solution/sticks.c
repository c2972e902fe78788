#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int left = 21, n;
    srand(time(NULL));
    for (;;) {
        printf("Sticks left: %d\nHow many do you take (1-3)? ", left);
        if (scanf("%d", &n) != 1) return 1;
        if (n < 1 || n > 3 || n > left) { puts("Illegal move."); continue; }
        left -= n;
        if (left == 0) { puts("You took the last stick. You lose!"); return 0; }
        n = rand() % (left < 3 ? left : 3) + 1;
        printf("Computer takes %d\n", n);
        left -= n;
        if (left == 0) { puts("Computer took the last stick. You win!"); return 0; }
    }
}
