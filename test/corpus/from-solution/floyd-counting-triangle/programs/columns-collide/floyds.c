#include <stdio.h>

int main(void)
{
    int rows, value = 1, total = 0;

    printf("Rows? ");
    scanf("%d", &rows);

    for (int i = 1; i <= rows; i++)
    {
        total = 0;
        for (int j = 1; j <= i; j++)
        {
            printf("%2d", value);  // line them up
            total += value;
            value++;
        }
        printf("\n");
    }
    printf("The bottom row sums to %d\n", total);
}
