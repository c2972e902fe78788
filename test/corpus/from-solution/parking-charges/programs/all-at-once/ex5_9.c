#include <stdio.h>

float charge(float h)
{
    int whole = (int)h;
    if (h > whole) whole++;
    if (whole <= 3) return 2;
    if (whole >= 19) return 10;
    return 2 + (whole - 3) * 0.5;
}

int main()
{
    float a, b, c;
    printf("Enter the hours parked for 3 cars: ");
    scanf("%f%f%f", &a, &b, &c);
    printf("car\thours\tcharge\n");
    printf("1\t%.1f\t%.2f\n", a, charge(a));
    printf("2\t%.1f\t%.2f\n", b, charge(b));
    printf("3\t%.1f\t%.2f\n", c, charge(c));
    printf("total\t%.1f\t%.2f\n", a + b + c, charge(a) + charge(b) + charge(c));
    return 0;
}
