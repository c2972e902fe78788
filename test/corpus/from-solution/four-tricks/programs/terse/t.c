#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int d[32], w = 0, l = 0;
    char s[] = "CDHS";
    srand(time(NULL));
    for (int i = 0; i < 32; i++) d[i] = i;
    for (int i = 0; i < 8; i++) { int j = i + rand() % (32 - i), t = d[i]; d[i] = d[j]; d[j] = t; }
    for (int n = 4; n; n--) {
        int j = 4 + rand() % n, c = d[j], k;
        d[j] = d[3 + n];
        printf("cpu: %d%c\nhand:", c / 4 + 2, s[c % 4]);
        for (int i = 0; i < n; i++) printf(" %d-%d%c", i + 1, d[i] / 4 + 2, s[d[i] % 4]);
        printf("\n");
        for (;;) {
            printf("play: ");
            scanf("%d", &k);
            if (k > 0 && k <= n) break;
            puts("bad card");
        }
        int m = d[k - 1];
        d[k - 1] = d[n - 1];
        printf("you: %d%c\n", m / 4 + 2, s[m % 4]);
        if (m > c) { w++; puts("won trick"); } else { l++; puts("lost trick"); }
    }
    printf("you %d cpu %d\n%s\n", w, l, w > l ? "you win" : w < l ? "cpu wins" : "tie");
}
