#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int level, limit = 1, score = 0;
    srand(time(NULL));
    do {
        printf("Level: ");
        scanf("%d", &level);
    } while (level < 1 || level > 3);
    for (int i = 0; i < level; i++) limit *= 10;
    for (int i = 0; i < 10; i++) {
        int a = rand() % limit, b = rand() % limit, ans;
        for (int t = 1; t <= 3; t++) {
            printf("What is %d + %d? ", a, b);
            scanf("%d", &ans);
            if (ans == a + b) { score++; break; }
            printf("Wrong.\n");
            if (t == 3) printf("The answer is %d.\n", a + b);
        }
    }
    printf("Score: %d\n", score);
    return 0;
}
