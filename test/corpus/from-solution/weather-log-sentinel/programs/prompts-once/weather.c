#include <stdio.h>

int main(void)
{
    int t, n = 0, hi = 0, lo = 0;
    double sum = 0;

    printf("Enter temperatures one per line, end with -999\n");
    while (scanf("%d", &t) == 1 && t != -999) {
        if (n == 0) { hi = t; lo = t; }
        if (t > hi) hi = t;
        if (t < lo) lo = t;
        sum += t;
        n++;
    }
    if (!n) {
        puts("no readings");
        return 0;
    }
    printf("%d readings\n", n);
    printf("average %.2lf\n", sum / n);
    printf("highest %d\nlowest %d\n", hi, lo);
    return 0;
}
