#include <stdio.h>

int main(void)
{
    int h;
    do
    {
        printf("Height: ");
        scanf("%i", &h);
    }
    while (h < 1 || h > 10);

    for (int i = 0; i < h; i++)
    {
        for (int j = 0; j < h; j++)
        {
            // printf(".");
            if (i + j < h - 1)
                printf(" ");
            else
                printf("#");
        }
        printf("\n");
    }
}
