#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void pc(int c) { printf("%c%c ", "A23456789TJQK"[c % 13], "cdhs"[c / 13]); }
int main() {
    int d[52], i, t, p, s = 0;
    srand(time(0));
    for (i = 0; i < 52; i++) d[i] = i;
    for (i = 0; i < 51; i++) { int j = i + rand() % (52 - i); t = d[i]; d[i] = d[j]; d[j] = t; }
    for (t = 4; t < 7; t++) {
        printf("hand: ");
        for (i = 0; i < 4; i++) pc(d[i]);
        printf(" drew: ");
        pc(d[t]);
        printf("\nreplace? ");
        while (scanf("%d", &p) == 1 && (p < 0 || p > 4)) printf("0-4 only\nreplace? ");
        if (p) d[p - 1] = d[t];
    }
    printf("hand: ");
    for (i = 0; i < 4; i++) { int r = d[i] % 13 + 1; pc(d[i]); if (r < 13) s += r > 10 ? 10 : r; }
    printf("\nscore %d, %s\n", s, s < 20 ? "under par" : "not under par");
}
