#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int d, pts = 0, n = 0;
    char c;
    srand(time(0));
    do {
        d = 1 + rand() % 6;
        if (d == 1) { puts("huge fish"); pts += 50; }
        if (d == 2) { puts("old shoe"); pts += 1; }
        if (d == 3) { puts("little fish"); pts += 10; }
        if (d == 4) { puts("tin can"); pts += 2; }
        if (d == 5) { puts("golden trout"); pts += 100; }
        if (d == 6) { puts("seaweed"); }
        n++;
        printf("again? ");
        scanf(" %c", &c);
    } while (c == 'y' || c == 'Y');
    printf("points %d\ncasts %d\n", pts, n);
    if (pts >= 100) puts("great day");
    else if (pts >= 20) puts("fair day");
    else puts("poor day");
    return 0;
}
