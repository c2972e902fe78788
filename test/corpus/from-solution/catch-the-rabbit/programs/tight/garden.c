#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
char *name[] = {"up", "down", "left", "right"};
int go(int *y, int *x, int d) {
    int ny = *y + dy[d], nx = *x + dx[d];
    if (ny < 0 || ny > 2 || nx < 0 || nx > 3) return 0;
    *y = ny; *x = nx;
    return 1;
}
int main() {
    int fy = 0, fx = 0, ry = 2, rx = 3;
    char keys[] = "wsad", k;
    srand(time(NULL));
    for (int t = 1; t <= 8; t++) {
        for (int y = 0; y < 3; y++) {
            for (int x = 0; x < 4; x++) putchar(y == fy && x == fx ? 'F' : y == ry && x == rx ? 'R' : '.');
            putchar('\n');
        }
        printf("move: ");
        scanf(" %c", &k);
        while (!strchr(keys, k)) { printf("bad key\nmove: "); scanf(" %c", &k); }
        if (!go(&fy, &fx, strchr(keys, k) - keys)) puts("blocked");
        if (fy != ry || fx != rx) {
            int d = rand() % 4;
            if (go(&ry, &rx, d)) printf("rabbit: %s\n", name[d]);
            else puts("rabbit: stays");
        }
        if (fy == ry && fx == rx) { printf("caught in %d moves\n", t); return 0; }
    }
    puts("it got away");
    return 0;
}
