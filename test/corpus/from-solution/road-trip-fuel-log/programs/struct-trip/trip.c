#include <stdio.h>
#include <string.h>

typedef struct
{
    int miles;
    double gal;
    char rating[8];
} leg;

int main(void)
{
    leg legs[6];
    int count;
    double price;

    printf("Legs: ");
    scanf("%d", &count);
    while (count > 6 || count < 1)
    {
        printf("Must be between 1 and 6, inclusive\n");
        printf("Legs: ");
        scanf("%d", &count);
    }
    printf("Price: ");
    scanf("%lf", &price);

    // TODO: get the legs
    for (int i = 0; i < count; i++)
    {
        printf("Miles: ");
        scanf("%d", &legs[i].miles);
        int ok = 0;
        while (!ok)
        {
            printf("Gallons: ");
            scanf("%lf", &legs[i].gal);
            if (legs[i].gal > 0) ok = 1;
            else printf("Must be positive\n");
        }
    }

    // TODO: print the report
    double top = 0, gal = 0;
    int miles = 0, where = 0;
    printf("\nReport for %d leg(s) at $%.2f a gallon\n", count, price);
    printf("        distance       fuel    economy     cost\n");
    for (int i = 0; i < count; i++)
    {
        double e = legs[i].miles / legs[i].gal;
        strcpy(legs[i].rating, "poor");
        if (e >= 20) strcpy(legs[i].rating, "fair");
        if (e >= 30) strcpy(legs[i].rating, "good");
        printf("Leg %d: %6d mi %6.2f gal %6.1f mpg   $%.2f (%s)\n", i + 1, legs[i].miles, legs[i].gal, e, legs[i].gal * price, legs[i].rating);
        if (e > top)
        {
            top = e;
            where = i + 1;
        }
        miles += legs[i].miles;
        gal += legs[i].gal;
    }
    printf("Total: %6d mi %6.2f gal %6.1f mpg   $%.2f\n", miles, gal, miles / gal, gal * price);
    printf("Best: Leg %d\n", where);
}
