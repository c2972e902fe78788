#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int die() { return 1 + rand() % 6; }

int main() {
    int top = 0;
    char c = 'y';
    srand(time(0));
    while (c == 'y') {
        int out[5] = {0}, left = 5, pts = 0, n = 0;
        while (left) {
            int s = 0, hit = 0;
            for (int i = 0; i < 5; i++) {
                if (out[i]) continue;
                int v = die();
                printf("[%d]", v);
                if (v == 2 || v == 5) { out[i] = 1; hit = 1; left--; }
                else s += v;
            }
            if (!hit) pts += s;
            n++;
            printf("\n%d dice left, %d pts\n", left, pts);
        }
        printf("rolls: %d\nfinal: %d\n", n, pts);
        if (pts > top) top = pts;
        printf("new game? y/n ");
        scanf(" %c", &c);
    }
    printf("best: %d\n", top);
    return 0;
}
