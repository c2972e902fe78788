#include <stdio.h>
int main() {
    int f = 150, k = 0, c, n;
    float m = 0;
    while (printf("1=drive 2=refuel 3=dash 4=quit > "), scanf("%d", &c) == 1 && c != 4) {
        switch (c) {
        case 1:
            printf("km: "); scanf("%d", &n);
            if (n > f) { printf("not enough fuel\n"); break; }
            f -= n; k += n;
            printf("%d.%d L left\n", f / 10, f % 10);
            break;
        case 2:
            printf("litres: "); scanf("%d", &n);
            if (f + n * 10 > 400) { printf("wont fit\n"); break; }
            f += n * 10; m += n * 1.5;
            printf("cost $%.2f\n", n * 1.5);
            break;
        case 3: printf("%d km, %d.%d L\n", k, f / 10, f % 10); break;
        default: printf("bad option\n");
        }
    }
    printf("total %d km, $%.2f\n", k, m);
}
