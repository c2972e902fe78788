#include <stdio.h>

int main(void)
{
    double deposit, rate, balance, interest;
    int years, y;

    printf("Starting deposit: ");
    scanf("%lf", &deposit);
    printf("Yearly interest rate (percent): ");
    scanf("%lf", &rate);
    printf("Number of years: ");
    scanf("%d", &years);

    balance = deposit;
    printf("\nYear        Interest         Balance\n");
    for (y = 1; y <= years; y++) {
        interest = balance * rate / 100;
        balance = balance + interest;
        printf("%4d %15.2f %15.2f\n", y, interest, balance);
    }
    printf("\nFinal balance: $%.2f\n", balance);
    printf("Total interest: $%.2f\n", balance - deposit);
    return 0;
}
