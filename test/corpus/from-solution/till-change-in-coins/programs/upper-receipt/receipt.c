#include <stdio.h>

struct coin { int v; char one[10]; char more[10]; };

int main(void)
{
    struct coin c[5] = {{100,"DOLLAR","DOLLARS"},{25,"QUARTER","QUARTERS"},
        {10,"DIME","DIMES"},{5,"NICKEL","NICKELS"},{1,"PENNY","PENNIES"}};
    int amount, i;

    printf("ENTER CENTS: ");
    scanf("%d", &amount);
    printf("----------------\n");
    if (amount < 0) {
        printf("ERROR - BAD AMOUNT\n");
    } else if (!amount) {
        printf("NO CHANGE\n");
    } else {
        for (i = 0; i < 5; i++) {
            if (amount >= c[i].v) {
                printf("%3d  ", amount / c[i].v);
                if (amount / c[i].v == 1) puts(c[i].one);
                else puts(c[i].more);
                amount = amount % c[i].v;
            }
        }
    }
    printf("----------------\n");
    return 0;
}
