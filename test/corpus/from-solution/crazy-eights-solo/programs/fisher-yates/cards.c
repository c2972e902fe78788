#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const char *R[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
void put(int c) { printf("%s%c", R[c % 13], "HDCS"[c / 13]); }
int main(void) {
    int d[52], h[20], n = 0, at = 0, t = 0, m, top;
    srand(time(NULL));
    for (int i = 0; i < 52; i++) d[i] = i;
    for (int i = 51; i > 0; i--) { int j = rand() % (i + 1), x = d[i]; d[i] = d[j]; d[j] = x; }
    while (n < 4) h[n++] = d[at++];
    top = d[at++];
    while (n > 0 && t < 10) {
        t++;
        printf("\npile: "); put(top);
        printf("\nhand:");
        for (int i = 0; i < n; i++) { printf("  %d) ", i + 1); put(h[i]); }
        printf("\ncard number or 0? ");
        scanf("%d", &m);
        if (m == 0) { h[n] = d[at++]; printf("drew "); put(h[n++]); puts(""); continue; }
        if (m > n) { puts("bad position"); continue; }
        int c = h[m - 1];
        if (c % 13 == 7 || c % 13 == top % 13 || c / 13 == top / 13) {
            top = c;
            for (int i = m; i < n; i++) h[i - 1] = h[i];
            n--;
        } else puts("no match");
    }
    if (n == 0) printf("you won, %d turns\n", t);
    else printf("game over, %d cards left\n", n);
}
