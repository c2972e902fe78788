#include <stdio.h>

int main(void) {
    int a, b, c;
    printf("First side: ");
    scanf("%d", &a);
    printf("Second side: ");
    scanf("%d", &b);
    printf("Third side: ");
    scanf("%d", &c);
    if (a >= b + c || b >= a + c || c >= a + b) printf("These sides do not make a triangle.\n");
    else if (a == b && b == c) printf("The triangle is equilateral.\n");
    else if (a == b || b == c || a == c) printf("The triangle is isosceles.\n");
    else printf("The triangle is scalene.\n");
    return 0;
}
