#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int d[4], h[4] = {0}, i, r, s = 0;
    char c;
    srand(time(NULL));
    for (r = 1; r <= 3; r++) {
        for (i = 0; i < 4; i++) if (!h[i]) d[i] = rand() % 6 + 1;
        printf("Roll %d: %d %d %d %d\n", r, d[0], d[1], d[2], d[3]);
        if (r == 3) break;
        for (i = 0; i < 4; i++)
            if (!h[i]) {
                printf("Hold die %d (%d)? ", i + 1, d[i]);
                scanf(" %c", &c);
                h[i] = c == 'y';
            }
        if (h[0] && h[1] && h[2] && h[3]) break;
    }
    for (i = 0; i < 4; i++) s += d[i] == 3 ? 0 : d[i];
    printf("Score: %d\n", s);
    if (s <= 8) printf("You win!\n");
    else printf("You lose.\n");
    return 0;
}
