#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int mat[8][8];
    int r, c, i, j, count, total = 0;
    int maxRow = 0, maxCol = 0, row = 0, col = 0;
    srand(time(NULL));
    printf("Input rows: ");
    scanf("%d", &r);
    printf("Input columns: ");
    scanf("%d", &c);
    printf("\n");
    for (i = 0; i < r; i++) {
        count = 0;
        for (j = 0; j < c; j++) {
            mat[i][j] = rand() % 2;
            printf("%2d", mat[i][j]);
            if (mat[i][j] == 1) { count++; total++; }
        }
        printf("\n");
        if (count > maxRow) { maxRow = count; row = i; }
    }
    count = 0;
    for (j = 0; j < c; j++) {
        for (i = 0; i < r; i++) {
            if (mat[i][j] == 1) count++;
        }
        if (count > maxCol) { maxCol = count; col = j; }
    }
    printf("\nThe matrix has %d ones\n", total);
    printf("Fullest row is %d, it has %d ones\n", row + 1, maxRow);
    printf("Fullest column is %d, it has %d ones\n", col, maxCol);
    return 0;
}
