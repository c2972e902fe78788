#include <stdio.h>

int main(void)
{
    int height, i, j;

    do {
        printf("Give me a height from 1 to 10: ");
        scanf("%d", &height);
    } while (height <= 0 || height >= 11);

    for (i = 0; i < height; i++) {
        //spaces
        for (j = 0; j < height - i; j++) {
            printf(" ");
        }
        //hashes
        for (j = 0; j <= i; j++) {
            printf("#");
        }
        printf("\n");
    }
    return 0;
}
