#include <stdio.h>
#define PI 3.14159

int main(void)
{
    int op = 0;
    double x, y;
    while (op != 4) {
        printf("MENU\n1) Circle\n2) Rectangle\n3) Triangle\n4) Exit\nOption: ");
        scanf("%d", &op);
        if (op == 1) {
            printf("Enter radius: ");
            scanf("%lf", &x);
            if (x >= 0) printf("Area = %.2f\n", PI * x * x);
            else printf("Error: negative value\n");
        } else if (op == 2) {
            printf("Enter length and width: ");
            scanf("%lf %lf", &x, &y);
            if (x >= 0 && y >= 0) printf("Area = %.2f\n", x * y);
            else printf("Error: negative value\n");
        } else if (op == 3) {
            printf("Enter base and height: ");
            scanf("%lf %lf", &x, &y);
            if (x >= 0 && y >= 0) printf("Area = %.2f\n", x * y / 2);
            else printf("Error: negative value\n");
        } else if (op != 4) {
            printf("Error: unknown option\n");
        }
    }
    return 0;
}
