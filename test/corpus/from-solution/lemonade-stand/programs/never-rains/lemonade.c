#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *ws[] = {"Sunny", "Cloudy", "Rainy"};
    int cs[] = {40, 20, 10}, n;
    double m = 20, p;
    srand(time(0));
    for (int d = 1; d <= 5; d++) {
        int w = rand() % 2;
        printf("DAY %d  Weather: %s\nBuy cups: ", d, ws[w]);
        scanf("%d", &n);
        while (n * 0.5 > m + 0.001) { printf("Can't afford. Buy cups: "); scanf("%d", &n); }
        printf("Sell at: ");
        scanf("%lf", &p);
        int sold = p > 2 ? 0 : p > 1 ? cs[w] / 2 : cs[w];
        if (sold > n) sold = n;
        double in = sold * p, cost = sold * 0.5;
        m += in - cost;
        printf("Sold %d\nIncome $%.2f\nCost $%.2f\nProfit $%.2f\nMoney $%.2f\n", sold, in, cost, in - cost, m);
    }
    printf("End of week money $%.2f\n", m);
}
