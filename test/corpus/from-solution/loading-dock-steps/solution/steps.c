#include <stdio.h>

#define MAX_HEIGHT 10

int main(void)
{
    int height;

    printf("Loading Dock Builder\n");
    for (;;) {
        printf("Height of the steps (1-%d): ", MAX_HEIGHT);
        if (scanf("%d", &height) != 1)
            return 1;
        if (height >= 1 && height <= MAX_HEIGHT)
            break;
        printf("That height is out of range.\n");
    }

    for (int row = 1; row <= height; row++) {
        for (int col = 0; col < height - row; col++)
            putchar(' ');
        for (int col = 0; col < row; col++)
            putchar('#');
        putchar('\n');
    }
    return 0;
}
