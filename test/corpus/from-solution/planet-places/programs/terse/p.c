#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *p[] = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"};
    int o[] = {0, 1, 2, 3, 4, 5, 6, 7}, n, a, s = 0;
    srand(time(NULL));
    for (int i = 7; i > 0; i--) { int j = rand() % (i + 1), t = o[i]; o[i] = o[j]; o[j] = t; }
    printf("questions: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        printf("%s? ", p[o[i]]);
        scanf("%d", &a);
        if (a == o[i] + 1) { s++; puts("right"); }
        else printf("wrong (%d)\n", o[i] + 1);
    }
    printf("%d/%d %s\n", s, n, 2 * s >= n ? "pass" : "fail");
}
