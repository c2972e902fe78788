#include <stdio.h>

long nearest(double c)
{
    return (long)(c + 0.5000001);
}

int main(void)
{
    double dollars, pct, r, f = 1;
    int n, i;
    long bal, pmt, in, sumPaid = 0, sumInt = 0;

    printf("== Loan calculator ==\n");
    do {
        printf("Amount of loan: ");
        if (scanf("%lf", &dollars) != 1) return 1;
        if (dollars < 100) printf("Amount must be 100 or more.\n");
    } while (dollars < 100);
    do {
        printf("Yearly interest rate (%%): ");
        if (scanf("%lf", &pct) != 1) return 1;
        if (pct < 0 || pct > 30) printf("Rate must be 0 to 30.\n");
    } while (pct < 0 || pct > 30);
    for (;;) {
        printf("Months to repay: ");
        if (scanf("%d", &n) != 1) return 1;
        if (n >= 2 && n <= 24) break;
        printf("Months must be 2 to 24.\n");
    }

    bal = nearest(dollars * 100);
    r = pct / 1200;
    for (i = 0; i < n; i++)
        f /= 1 + r;
    if (pct == 0)
        pmt = nearest((double)bal / n);
    else
        pmt = nearest(bal * r / (1 - f));

    printf("\nPayment per month: $%.2f\n", pmt / 100.0);
    printf("Mo.   Payment  Interest Principal   Balance\n");
    printf("-------------------------------------------\n");
    for (i = 1; i <= n; i++) {
        in = nearest(bal * r);
        if (i == n) pmt = bal + in;
        bal -= pmt - in;
        sumPaid += pmt;
        sumInt += in;
        printf("%3d %9.2f %9.2f %9.2f %9.2f\n", i, pmt / 100.0, in / 100.0, (pmt - in) / 100.0, bal / 100.0);
    }
    printf("Total paid = $%.2f\n", sumPaid / 100.0);
    printf("Total interest = $%.2f\n", sumInt / 100.0);
    return 0;
}
