#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int mv[] = {0, 0, -2, 4, 4, 4}, n, t = 0, h = 0, i = 0;
    srand(time(NULL));
    printf("length: ");
    scanf("%d", &n);
    while (t < n && h < n) {
        int m = mv[rand() % 6];
        h += m;
        if (h < 0) h = 0;
        t += 1 + (rand() & 1);
        printf("%d: T=%d H=%d %s\n", ++i, t, h, m > 0 ? "hop" : m ? "slip" : "nap");
    }
    printf("%s in %d steps\n", h < n ? "tortoise wins" : t < n ? "hare wins" : "tie", i);
}
