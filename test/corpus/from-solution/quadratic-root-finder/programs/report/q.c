#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void report(int a, int b, int c)
{
    int d = b*b - 4*a*c;
    double v = -b / (2.0*a), s = sqrt(abs(d)) / abs(2*a);
    puts("------------------------------");
    printf("Type         : %s\n", d > 0 ? "TWO REAL" : d < 0 ? "TWO COMPLEX" : "ONE REPEATED");
    printf("Discriminant : %9d\n", d);
    if (d == 0)
        printf("Root         : %9.4f\n", v);
    else if (d > 0)
        printf("Root 1       : %9.4f\nRoot 2       : %9.4f\n", v + s, v - s);
    else
        printf("Root 1       : %9.4f + %.4f i\nRoot 2       : %9.4f - %.4f i\n", v, s, v, s);
    puts("------------------------------");
}

int main(void)
{
    int a, b, c;
    char ans[10] = "y";
    while (ans[0] == 'y') {
        printf("a > "); scanf("%d", &a);
        printf("b > "); scanf("%d", &b);
        printf("c > "); scanf("%d", &c);
        report(a, b, c);
        printf("Repeat [y/n] > "); scanf("%9s", ans);
    }
    return 0;
}
