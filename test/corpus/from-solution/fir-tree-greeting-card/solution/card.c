#include <stdio.h>

int main(void)
{
    for (int row = 0; row < 5; row++) {
        for (int i = 0; i < 4 - row; i++)
            putchar(' ');
        for (int i = 0; i < 2 * row + 1; i++)
            putchar('*');
        putchar('\n');
    }
    printf("   |||\n   |||\n\nHappy Holidays!\n");
    return 0;
}
