#include <stdio.h>

int main()
{
    int mat[5][5], r, c, rsum = 0, csum = 0;
    printf("How many rows? ");
    scanf("%d", &r);
    printf("How many columns? ");
    scanf("%d", &c);
    for (int i = 0; i < r; i++) {
        for (int j = 0; j < c; j++) {
            printf("element - [%d],[%d] : ", i, j);
            scanf("%d", &mat[i][j]);
        }
    }
    printf("The matrix :\n");
    for (int i = 0; i < r; i++) {
        for (int j = 0; j < c; j++) printf("%d  ", mat[i][j]);
        printf("\n");
    }
    for (int i = 0; i < r; i++) {
        rsum = 0;
        for (int j = 0; j < c; j++) rsum += mat[i][j];
        printf("Row %d total : %d\n", i + 1, rsum);
    }
    for (int j = 0; j < c; j++) {
        for (int i = 0; i < r; i++) csum += mat[i][j];
        printf("Column %d total : %d\n", j + 1, csum);
    }
    printf("The transpose :\n");
    for (int j = 0; j < c; j++) {
        for (int i = 0; i < r; i++) printf("%d  ", mat[i][j]);
        printf("\n");
    }
    return 0;
}
