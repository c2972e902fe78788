#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int number(int level) {
    switch (level) {
        case 1: return rand() % 10;
        case 2: return rand() % 90 + 10;
        default: return rand() % 900 + 100;
    }
}
int main(void) {
    int level = 0, score = 0, ans;
    srand(time(NULL));
    while (level < 1 || level > 3) {
        printf("How many digits (level 1-3)? ");
        scanf("%d", &level);
    }
    for (int i = 0; i < 10; i++) {
        int a = number(level), b = number(level), t;
        for (t = 0; t < 3; t++) {
            printf("\n  %4d\n+ %4d\n------\n", a, b);
            scanf("%d", &ans);
            if (ans == a + b) { score++; puts("Good job"); break; }
            puts("Nope");
        }
        if (t == 3) printf("The sum is %d\n", a + b);
    }
    printf("\nSCORE\n%d / 10\n", score);
    return 0;
}
