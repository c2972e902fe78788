#include <stdio.h>

int main() {
    int t[7], i, hi = -100, lo = 100, cnt = 0;
    float avg = 0;
    for (i = 0; i < 7; i++) {
        printf("Day %d of 7 (C): ", i + 1);
        scanf("%d", &t[i]);
        avg += t[i];
        if (t[i] > hi) hi = t[i];
        if (t[i] < lo) lo = t[i];
    }
    avg /= 7;
    for (i = 0; i < 7; i++)
        if (t[i] > avg) cnt++;
    printf("+------------+-------+\n");
    printf("| Average    | %5.1f |\n", avg);
    printf("| Highest    | %5d |\n", hi);
    printf("| Lowest     | %5d |\n", lo);
    printf("| Days above | %5d |\n", cnt);
    printf("+------------+-------+\n");
    return 0;
}
