#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    char c[6] = {0}, v[7] = "XXXXXX";
    int i, a, b, t = 0, p = 0;
    srand(time(NULL));
    for (i = 0; i < 6; i++) {
        do a = rand() % 6; while (c[a]);
        c[a] = "JQK"[i / 2];
    }
    while (t < 12 && p < 3) {
        printf("\n(%d/12) ", ++t);
        for (i = 0; i < 6; i++) printf("%c ", v[i]);
        printf("\npos 1: "); scanf("%d", &a);
        printf("pos 2: "); scanf("%d", &b);
        a--; b--;
        if (a == b || v[a] != 'X' || v[b] != 'X') printf("bad move\n");
        else if (c[a] == c[b]) { printf("%c - %c match\n", c[a], c[b]); v[a] = v[b] = c[a]; p++; }
        else printf("%c - %c no match\n", c[a], c[b]);
    }
    if (p == 3) printf("won, turns=%d\n", t);
    else printf("lost, pairs=%d\n", p);
    for (i = 0; i < 6; i++) printf("%c ", c[i]);
    printf("\n");
    return 0;
}
