#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int l, ans, score = 0;
    srand(time(0));
    do { printf("Level (1-3): "); scanf("%d", &l); } while (l < 1 || l > 3);
    int m = l == 1 ? 10 : l == 2 ? 100 : 1000;
    for (int i = 1; i < 10; i++) {
        int a = rand() % m, b = rand() % m, t;
        for (t = 0; t < 3; t++) {
            printf("%d + %d = ", a, b);
            scanf("%d", &ans);
            if (ans == a + b) { score++; break; }
            puts("Oops, wrong");
        }
        if (t == 3) printf("Answer: %d\n", a + b);
    }
    printf("You got %d right\n", score);
}
