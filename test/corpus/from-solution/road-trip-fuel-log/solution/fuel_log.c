#include <stdio.h>

#define MAX_LEGS 6

static const char *rating(double mpg)
{
    if (mpg < 20)
        return "poor";
    return mpg < 30 ? "fair" : "good";
}

int main(void)
{
    int legs, miles[MAX_LEGS];
    double price, gallons[MAX_LEGS];

    printf("Road Trip Fuel Log\n");
    for (;;) {
        printf("Number of legs (1-6): ");
        if (scanf("%d", &legs) != 1)
            return 1;
        if (legs >= 1 && legs <= MAX_LEGS)
            break;
        printf("That is out of range.\n");
    }
    printf("Price per gallon: ");
    if (scanf("%lf", &price) != 1)
        return 1;

    for (int i = 0; i < legs; i++) {
        printf("Miles driven on leg %d: ", i + 1);
        if (scanf("%d", &miles[i]) != 1)
            return 1;
        for (;;) {
            printf("Gallons used on leg %d: ", i + 1);
            if (scanf("%lf", &gallons[i]) != 1)
                return 1;
            if (gallons[i] > 0)
                break;
            printf("Gallons must be positive.\n");
        }
    }

    int total_miles = 0, best = 0;
    double total_gallons = 0;
    printf("\nLeg  Miles  Gallons    MPG     Cost  Rating\n");
    for (int i = 0; i < legs; i++) {
        double mpg = miles[i] / gallons[i];
        printf("%3d %6d %8.2f %6.1f %8.2f  %s\n",
               i + 1, miles[i], gallons[i], mpg, gallons[i] * price, rating(mpg));
        total_miles += miles[i];
        total_gallons += gallons[i];
        if (mpg > miles[best] / gallons[best])
            best = i;
    }
    printf("\nTotal miles: %d\n", total_miles);
    printf("Total gallons: %.2f\n", total_gallons);
    printf("Total cost: $%.2f\n", total_gallons * price);
    printf("Trip MPG: %.1f\n", total_miles / total_gallons);
    printf("Best leg: %d\n", best + 1);
    printf("Drive safely!\n");
    return 0;
}
