#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int good = 0, ans;
    srand(time(NULL));
    for (int q = 0; q < 5; q++) {
        int val = 0;
        printf("Convert ");
        for (int i = 0; i < 4; i++) {
            int bit = rand() % 2;
            printf("%d", bit);
            val = val * 2 + bit;
        }
        printf(": ");
        scanf("%d", &ans);
        if (ans == val) { good++; printf("correct\n"); }
        else printf("incorrect, should be %d\n", val);
    }
    printf("%d correct, %d percent\n", good, good * 100 / 5);
    printf(good > 2 ? "passed\n" : "needs more practice\n");
    return 0;
}
