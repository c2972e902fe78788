#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int d[4], m = 0, s = 0;
    char a[8];
    srand(time(NULL));
    for (int r = 0; r < 3 && m != 15; r++) {
        s = 0;
        printf("dice:");
        for (int i = 0; i < 4; i++) {
            if (!(m >> i & 1)) d[i] = (int)(rand() / (RAND_MAX + 1.0) * 6) + 1;
            if (d[i] != 3) s += d[i];
            printf(" %d", d[i]);
        }
        puts("");
        for (int i = 0; i < 4 && r < 2; i++)
            if (!(m >> i & 1)) {
                printf("hold #%d? ", i + 1);
                scanf("%7s", a);
                if (*a == 'y') m |= 1 << i;
            }
    }
    printf("score %d - %s\n", s, s <= 8 ? "win" : "lose");
}
