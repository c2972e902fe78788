#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int d = 1, h = 10, p = 2, c, z, f;
    srand(time(NULL));
    while (d <= 5) {
        printf("[day %d | hp %d | planks %d]\n1=search 2=rest 3=quit > ", d, h, p);
        scanf("%d", &c);
        switch (c) {
        case 1: f = rand() % 3 + 1; p += f; printf("found %d\n", f); break;
        case 2: h = h > 7 ? 10 : h + 3; printf("rested\n"); break;
        case 3: printf("you quit\n"); return 0;
        default: printf("bad option\n"); continue;
        }
        z = rand() % 6 + 1;
        printf("%d zombies came, ", z);
        p -= z;
        if (p < 0) { printf("lost %d hp\n", -2 * p); h += 2 * p; p = 0; }
        else printf("barricade held\n");
        if (h <= 0) { printf("dead on night %d\n", d); return 0; }
        d++;
    }
    printf("rescued! hp left %d\n", h);
    return 0;
}
