#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int step(const char *w, int p) {
    int d = rand() % 6 + 1;
    p += d;
    if (p > 30) p = 30;
    printf("%s: die %d, ", w, d);
    if (p == 9 || p == 17 || p == 26) {
        p = p == 9 ? 4 : p == 17 ? 10 : 15;
        printf("slid down, ");
    }
    printf("square %d.   ", p);
    return p;
}
int main(void) {
    char name[50], buf[50];
    int p = 0, c = 0, r = 0, i;
    srand(time(NULL));
    printf("Name: ");
    scanf("%49s", name);
    getchar();
    while (p < 30 && c < 30) {
        printf("Roll (enter): ");
        fgets(buf, sizeof buf, stdin);
        r++;
        p = step(name, p);
        if (p < 30) c = step("PC", c);
        printf("\n+------------------------------+\n|");
        for (i = 1; i <= 30; i++) putchar(i == p ? 'P' : '.');
        printf("|\n|");
        for (i = 1; i <= 30; i++) putchar(i == c ? 'C' : '.');
        printf("|\n+------------------------------+\n");
    }
    printf("%s won. (%d rounds)\n", p == 30 ? name : "PC", r);
    return 0;
}
