#include <stdio.h>
#include <string.h>
int main() {
    char item[20][30], s[30];
    double cost[20], sub = 0;
    int num[20], n = 0, c, i, q;
    do {
        printf("1 add, 2 remove, 3 view, 4 checkout\nchoice? ");
        scanf("%d", &c);
        if (c == 1 || c == 2) {
            printf("item? "); scanf("%29s", s);
            for (i = 0; i < n; i++) if (strcmp(item[i], s) == 0) break;
        }
        if (c == 1) {
            if (i == n) { strcpy(item[n], s); num[n] = 0; n++; }
            printf("price? "); scanf("%lf", &cost[i]);
            printf("quantity? "); scanf("%d", &q);
            num[i] += q;
            printf("added %s\n", s);
        }
        if (c == 2) {
            if (i == n) printf("not in cart\n");
            else {
                for (; i < n - 1; i++) strcpy(item[i], item[i+1]);
                n--;
                printf("removed %s\n", s);
            }
        }
        if (c == 3 || c == 4) {
            sub = 0;
            if (n == 0) printf("cart is empty\n");
            for (i = 0; i < n; i++) {
                printf("%s %d x %.2f = %.2f\n", item[i], num[i], cost[i], num[i] * cost[i]);
                sub += cost[i];
            }
        }
    } while (c != 4);
    printf("subtotal %.2f\ntax %.2f\ntotal %.2f\n", sub, sub * .08, sub * 1.08);
    return 0;
}
