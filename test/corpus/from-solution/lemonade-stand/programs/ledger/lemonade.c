#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    const char *names[] = {"sunny", "cloudy", "rainy"};
    int people[] = {40, 20, 10}, money = 2000, cups;
    double price;
    srand(time(NULL));
    for (int day = 1; day <= 5; day++) {
        int w = rand() % 3;
        printf("\nDay #%d is %s\nCups: ", day, names[w]);
        scanf("%d", &cups);
        while (cups * 50 > money) { printf("You don't have enough money\nCups: "); scanf("%d", &cups); }
        printf("Price: ");
        scanf("%lf", &price);
        int p = (int) (price * 100 + 0.5), sold = people[w];
        if (p > 200) sold = 0;
        else if (p > 100) sold /= 2;
        if (sold > cups) sold = cups;
        money += sold * p - cups * 50;
        printf("%6s %9s %9s %9s %9s\n", "SOLD", "INCOME", "COST", "PROFIT", "MONEY");
        printf("%6d %9.2f %9.2f %9.2f %9.2f\n", sold, sold * p / 100.0, cups * 0.5, (sold * p - cups * 50) / 100.0, money / 100.0);
    }
    printf("\nFinal money: %.2f\n", money / 100.0);
    return 0;
}
