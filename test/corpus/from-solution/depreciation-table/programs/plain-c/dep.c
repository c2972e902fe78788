#include <stdio.h>
int main(void) {
    int cost, salvage, life, first = 0;
    printf("Cost: "); scanf("%d", &cost);
    printf("Salvage value: "); scanf("%d", &salvage);
    printf("Life in years: "); scanf("%d", &life);
    double v = cost, total = 0;
    printf("Year Depreciation Value\n");
    for (int y = 1; y <= life; y++) {
        double d = v * 2 / life;
        if (v - d < salvage) d = v - salvage;
        v -= d;
        total += d;
        printf("%d %.2f %.2f\n", y, d, v);
        if (!first && v * 5 < cost * 2) first = y;
    }
    printf("Total depreciation: $%.2f\n", total);
    if (first) printf("First year under 40%%: %d\n", first);
    else printf("First year under 40%%: none\n");
}
