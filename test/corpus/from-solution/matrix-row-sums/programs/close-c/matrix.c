#include <stdio.h>

int main(void)
{
    int m[4][4], rows, cols, i, j, sum;

    printf("Enter number of rows: ");
    scanf("%d", &rows);
    printf("Enter number of columns: ");
    scanf("%d", &cols);
    for (i = 0; i < rows; i++)
        for (j = 0; j < cols; j++) {
            printf("Entry at row %d, column %d: ", i + 1, j + 1);
            scanf("%d", &m[i][j]);
        }

    printf("\nMatrix:\n");
    for (i = 0; i < rows; i++) {
        for (j = 0; j < cols; j++)
            printf("%4d", m[i][j]);
        printf("\n");
    }
    printf("\n");
    for (i = 0; i < rows; i++) {
        sum = 0;
        for (j = 0; j < cols; j++)
            sum += m[i][j];
        printf("Sum of row %d = %d\n", i + 1, sum);
    }
    printf("\n");
    for (j = 0; j < cols; j++) {
        sum = 0;
        for (i = 0; i < rows; i++)
            sum += m[i][j];
        printf("Sum of column %d = %d\n", j + 1, sum);
    }
    printf("\nTranspose:\n");
    for (j = 0; j < cols; j++) {
        for (i = 0; i < rows; i++)
            printf("%4d", m[i][j]);
        printf("\n");
    }
    return 0;
}
