#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char seen[500][40];
int main() {
    char *first[] = {"apple", "tiger", "egg", "rabbit"}, w[40];
    int n = 1, p = 0, pts[2] = {0, 0}, x[2] = {0, 0};
    srand(time(NULL));
    strcpy(seen[0], first[rand() % 4]);
    printf("start: %s\n", seen[0]);
    while (x[0] < 3 && x[1] < 3) {
        char c = seen[n - 1][strlen(seen[n - 1]) - 1];
        int dup = 0;
        printf("P%d [%c]: ", p + 1, c);
        scanf("%39s", w);
        for (int i = 0; i < n; i++) if (!strcmp(seen[i], w)) dup = 1;
        if (w[0] != c) printf("wrong letter, strikes %d\n", ++x[p]);
        else if (dup) printf("used, strikes %d\n", ++x[p]);
        else { strcpy(seen[n++], w); pts[p] += strlen(w); printf("ok, points %d\n", pts[p]); }
        p = !p;
    }
    printf("P1 %d\nP2 %d\n", pts[0], pts[1]);
    puts(pts[0] > pts[1] ? "P1 wins" : pts[0] < pts[1] ? "P2 wins" : "draw");
    return 0;
}
