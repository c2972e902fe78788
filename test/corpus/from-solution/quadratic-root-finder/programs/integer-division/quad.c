#include <stdio.h>
#include <math.h>
int main() {
    int a, b, c, d;
    char yn;
    do {
        printf("Input a: "); scanf("%d", &a);
        printf("Input b: "); scanf("%d", &b);
        printf("Input c: "); scanf("%d", &c);
        d = b*b - 4*a*c;
        double p = -b / (2*a);
        printf("Discriminant = %d\n", d);
        if (d > 0)
            printf("Two real roots: %.3f, %.3f\n", (-b+sqrt(d))/(2*a), (-b-sqrt(d))/(2*a));
        else if (d == 0)
            printf("One repeated root: %.3f\n", p);
        else {
            double q = fabs(sqrt(-d)/(2*a));
            printf("Two complex roots: %.3f + %.3fi, %.3f - %.3fi\n", p, q, p, q);
        }
        printf("Again? (y/n) "); scanf(" %c", &yn);
    } while (yn == 'y');
    return 0;
}
