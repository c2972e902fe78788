#include <stdio.h>
int main() {
    int c, m, n = 0;
    float sum = 0, p;
    for (;;) {
        printf("1)adult $40 2)child $20 3)senior $30 4)quit\nchoice: ");
        scanf("%d", &c);
        if (c == 4) break;
        if (c < 1 || c > 3) { printf("bad choice\n"); continue; }
        printf("months: ");
        scanf("%d", &m);
        if (m < 1 || m > 24) { printf("bad months\n"); continue; }
        p = m * (c == 1 ? 40 : c == 2 ? 20 : 30);
        if (m > 11) p = p * 90 / 100;
        printf("cost $%.2f\n", p);
        sum += p;
        n++;
    }
    printf("%d sold, total $%.2f\n", n, sum);
    return 0;
}
