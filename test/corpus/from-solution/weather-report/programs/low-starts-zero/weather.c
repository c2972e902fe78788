#include <stdio.h>

int main() {
    int t[7], total = 0, max = -30, min = 0, days = 0;
    for (int i = 0; i < 7; i++) {
        printf("Enter temperature %d: ", i + 1);
        scanf("%d", &t[i]);
        total += t[i];
        if (t[i] > max) max = t[i];
        if (t[i] < min) min = t[i];
    }
    for (int i = 0; i < 7; i++)
        if (t[i] > total / 7.0) days++;
    printf("Average temp: %.1f\nMaximum temp: %d\nMinimum temp: %d\n", total / 7.0, max, min);
    printf("Number of warmer days: %d\n", days);
    return 0;
}
