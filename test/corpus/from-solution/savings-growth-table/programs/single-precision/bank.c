#include <stdio.h>

int main()
{
    float start, rate, bal, interest;
    int years;
    printf("Deposit amount: ");
    scanf("%f", &start);
    printf("Interest rate: ");
    scanf("%f", &rate);
    printf("Years: ");
    scanf("%d", &years);
    bal = start;
    printf("Year\tInterest\tBalance\n");
    for (int i = 1; i <= years; i++) {
        interest = bal * rate / 100;
        bal += interest;
        printf("%d\t%.2f\t%.2f\n", i, interest, bal);
    }
    printf("Final balance is %.2f\n", bal);
    printf("Total interest is %.2f\n", bal - start);
    return 0;
}
