#include <stdio.h>
int main()
{
    printf("    *\n");
    printf("   ***\n");
    printf("  *****\n");
    printf(" *******\n");
    printf("*********\n");
    printf("   |||");
    printf("   |||\n");
    printf("\nHappy Holidays!\n");
}
