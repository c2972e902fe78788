#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int s = 0, h = 0, t;
    srand(time(NULL));
    for (int i = 0; i < 5; i++) {
        int w = rand() % 100 < 30;
        printf("%s. target 1/2: ", w ? "windy" : "calm");
        scanf("%d", &t);
        int p = t == 1 ? 80 - 20 * w : 50 - 30 * w;
        if (rand() % 100 < p) { h++; s += t == 1 ? 3 : 7; printf("hit"); }
        else printf("miss");
        printf(", total %d\n", s);
    }
    printf("%d hits, %s\n", h, s >= 20 ? "gold" : s >= 10 ? "silver" : "no medal");
}
