#include <stdio.h>
int main() {
    double p, m;
    int d = 0, q = 0, t = 0, n = 0, c;
    while (1) {
        printf("Enter the price or 0: ");
        scanf("%lf", &p);
        if (p == 0) break;
        printf("Enter your money: ");
        scanf("%lf", &m);
        while (m <= p) {
            printf("Not enough money\nEnter your money: ");
            scanf("%lf", &m);
        }
        c = (m - p) * 100 + 0.5;
        while (c >= 100) { d++; c -= 100; }
        while (c >= 25) { q++; c -= 25; }
        while (c >= 10) { t++; c -= 10; }
        while (c >= 5) { n++; c -= 5; }
        printf("Change: %.2f\n%d dollars, %d quarters, %d dimes, %d nickels, %d pennies\n", m - p, d, q, t, n, c);
    }
    printf("bye\n");
    return 0;
}
