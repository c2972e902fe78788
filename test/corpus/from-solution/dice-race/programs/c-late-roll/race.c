#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int mv(char *w, int p) {
    int d = rand() % 6 + 1;
    p = p + d > 30 ? 30 : p + d;
    printf("%s gets %d\n", w, d);
    if (p == 9) { p = 4; puts("slide!"); }
    if (p == 17) { p = 10; puts("slide!"); }
    if (p == 26) { p = 15; puts("slide!"); }
    printf("%s position %d\n", w, p);
    return p;
}
int main() {
    char n[40];
    int a = 0, b = 0, r = 1;
    srand(time(NULL));
    printf("name? ");
    scanf("%39s", n);
    getchar();
    while (a < 30 && b < 30) {
        printf("press enter ");
        getchar();
        a = mv(n, a);
        b = mv("cpu", b);
        for (int i = 1; i <= 30; i++) putchar(i == a ? 'P' : '.');
        puts("");
        for (int i = 1; i <= 30; i++) putchar(i == b ? 'C' : '.');
        puts("");
        r++;
    }
    printf("%s wins, rounds played: %d\n", a == 30 ? n : "cpu", r);
}
