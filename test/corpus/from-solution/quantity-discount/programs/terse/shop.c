#include <stdio.h>

double cents(double x) { return (long)(x * 100 + 0.5) / 100.0; }

int main(void) {
    double p, r;
    int q;
    printf("price: ");
    scanf("%lf", &p);
    printf("qty: ");
    scanf("%d", &q);
    if (q < 10) r = 0;
    else if (q < 20) r = .1;
    else if (q < 50) r = .2;
    else r = .3;
    double s = p * q, d = cents(s * r), t = cents((s - d) * .07);
    printf("subtotal %.2f, discount %.2f, tax %.2f, total %.2f\n", s, d, t, s - d + t);
    return 0;
}
