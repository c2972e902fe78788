#include <stdio.h>

int main() {
    int a, b, q = 0, r, n = 0;
    printf("Enter a: ");
    scanf("%d", &a);
    while (a <= 0) {
        printf("Error! Enter a: ");
        scanf("%d", &a);
    }
    printf("Enter b: ");
    scanf("%d", &b);
    while (b < 0) {
        printf("Error! Enter b: ");
        scanf("%d", &b);
    }
    if (a < b) { r = a; a = b; b = r; }
    if (b != 0) q = a / b;  // was crashing
    while (b != 0) {
        r = a % b;
        printf("%d = %d * %d + %d\n", a, b, q, r);
        a = b;
        b = r;
        n++;
    }
    printf("gcd is %d, found in %d divisions\n", a, n);
    if (b == 1)
        printf("coprime numbers\n");
    return 0;
}
