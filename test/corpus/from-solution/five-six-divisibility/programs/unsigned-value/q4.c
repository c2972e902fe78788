#include <stdio.h>
int main() {
    unsigned int num;
    printf("enter a number: ");
    scanf("%u", &num);
    int a = num % 5 == 0;
    int b = num % 6 == 0;
    printf("divisible by 5 and 6? %s\n", a && b ? "true" : "false");
    printf("divisible by 5 or 6? %s\n", a || b ? "true" : "false");
    printf("divisible by exactly one? %s\n", a ^ b ? "true" : "false");
}
