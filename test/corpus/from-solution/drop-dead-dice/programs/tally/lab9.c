#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int best = -1;
    char line[16];
    srand(time(NULL));
    for (;;) {
        int n = 5, score = 0, r;
        printf("********** DROP DEAD **********\n");
        for (r = 0; n > 0; r++) {
            int cnt[7] = {0}, sum = 0;
            for (int i = 0; i < n; i++) cnt[rand() % 6 + 1]++;
            printf("Dice: ");
            for (int f = 6; f >= 1; f--)
                for (int k = 0; k < cnt[f]; k++) { printf("%d ", f); sum += f; }
            if (cnt[2] + cnt[5] == 0) score += sum;
            n -= cnt[2] + cnt[5];
            printf("| Score: %d | Remaining: %d\n", score, n);
        }
        printf("Finished! %d points, %d rolls\n", score, r);
        if (score > best) best = score;
        printf("Continue? (y/n): ");
        if (!fgets(line, sizeof line, stdin) || line[0] != 'y') break;
    }
    printf("Best result: %d points\n", best);
    return 0;
}
