#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, s, i, j, bin[10] = {0}, big;
    char path[11];
    srand(time(0));
    printf("Balls to drop -> ");
    scanf("%d", &n);
    printf("Slots (2-10) -> ");
    scanf("%d", &s);
    printf("Paths:\n");
    for (i = 0; i < n; i++) {
        int x = 0;
        for (j = 0; j < s - 1; j++) {
            path[j] = (double) rand() / RAND_MAX < 0.5 ? 'L' : 'R';
            if (path[j] == 'R') x++;
        }
        path[j] = '\0';
        printf("  %s\n", path);
        bin[x]++;
    }
    printf("Slot ");
    for (i = 0; i < s; i++) printf("%4d", i);
    printf("\nBalls");
    for (i = 0; i < s; i++) printf("%4d", bin[i]);
    big = s - 1;
    for (i = s - 1; i >= 0; i--) if (bin[i] >= bin[big]) big = i;
    printf("\nFullest slot: %d\n", big);
    return 0;
}
