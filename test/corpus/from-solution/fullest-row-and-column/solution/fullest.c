#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX 8

/* Index of the first largest value. */
static int first_largest(const int counts[], int n)
{
    int best = 0;
    for (int i = 1; i < n; i++)
        if (counts[i] > counts[best])
            best = i;
    return best;
}

int main(void)
{
    int matrix[MAX][MAX], in_row[MAX] = {0}, in_col[MAX] = {0};
    int rows, cols, total = 0;

    srand((unsigned) time(NULL));
    printf("Number of rows: ");
    scanf("%d", &rows);
    printf("Number of columns: ");
    scanf("%d", &cols);

    printf("The matrix:\n");
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            matrix[r][c] = rand() % 2;
            in_row[r] += matrix[r][c];
            in_col[c] += matrix[r][c];
            total += matrix[r][c];
            printf("%d%c", matrix[r][c], c == cols - 1 ? '\n' : ' ');
        }
    }

    int row = first_largest(in_row, rows);
    int col = first_largest(in_col, cols);
    printf("Total ones: %d\n", total);
    printf("Fullest row: %d with %d ones\n", row, in_row[row]);
    printf("Fullest column: %d with %d ones\n", col, in_col[col]);
    return 0;
}
