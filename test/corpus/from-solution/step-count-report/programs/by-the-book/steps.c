#include <stdio.h>
int main(void) {
    int goal, n, s[7], total = 0, best = 0, met = 0;
    printf("Daily goal: ");
    scanf("%d", &goal);
    printf("Number of days: ");
    while (scanf("%d", &n) == 1 && (n < 1 || n > 7)) printf("Enter 1 to 7.\nNumber of days: ");
    for (int i = 0; i < n; i++) { printf("Steps on day %d: ", i + 1); scanf("%d", &s[i]); }
    for (int i = 0; i < n; i++) {
        printf("Day %d %6d ", i + 1, s[i]);
        for (int j = 0; j < s[i] / 1000; j++) putchar('*');
        putchar('\n');
        total += s[i];
        if (s[i] > s[best]) best = i;
        if (s[i] >= goal) met++;
    }
    printf("Total: %d\nAverage: %.1f\nBest day: %d\nDays at goal: %d\n", total, (double) total / n, best + 1, met);
    return 0;
}
