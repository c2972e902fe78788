#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void) {
    char *w[] = {"crane", "crate", "grape", "trace", "brave", "slate", "plant", "stone"}, g[40];
    int t = 4, i, p, ok, n;
    srand(time(0));
    p = rand() % 8;
    for (i = 0; i < 8; i++) printf("%s ", w[i]);
    puts("");
    while (t > 0) {
        printf("%d tries\nword: ", t);
        if (scanf("%39s", g) != 1) return 0;
        for (i = 0; g[i]; i++) g[i] = tolower(g[i]);
        for (ok = i = 0; i < 8; i++) if (!strcmp(g, w[i])) ok = 1;
        if (!ok) { puts("not listed"); continue; }
        for (n = i = 0; i < 5; i++) if (g[i] == w[p][i]) n++;
        if (n == 5) { puts("granted"); return 0; }
        printf("denied, likeness %d\n", n);
        t--;
    }
    printf("locked, was %s\n", w[p]);
    return 0;
}
