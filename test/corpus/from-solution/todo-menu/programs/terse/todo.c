#include <stdio.h>
#include <string.h>

int main() {
    char t[100][64];
    int d[100], n = 0, c, k;
    while (1) {
        printf("1 add, 2 list, 3 done, 4 remove, 5 quit\n> ");
        if (scanf("%d", &c) != 1 || c == 5) break;
        if (c == 1) {
            printf("task: ");
            scanf(" %63[^\n]", t[n]);
            d[n++] = 0;
            printf("ok\n");
        } else if (c == 2) {
            if (n == 0) printf("empty\n");
            for (int i = 0; i < n; i++) printf("%d [%c] %s\n", i + 1, d[i] ? '*' : ' ', t[i]);
        } else if (c == 3 || c == 4) {
            printf("number: ");
            scanf("%d", &k);
            if (k < 1 || k > n) { printf("no such task\n"); continue; }
            if (c == 3) d[k - 1] = 1;
            else {
                for (int i = k; i < n; i++) { strcpy(t[i - 1], t[i]); d[i - 1] = d[i]; }
                n--;
            }
            printf("ok\n");
        } else printf("invalid\n");
    }
    printf("bye\n");
    return 0;
}
