#include <stdio.h>

int main()
{
   int m, n, p, q, c, d, k, sum, option;
   int first[5][5], second[5][5];

   printf("Number of rows of first matrix\n");
   scanf("%d", &m);
   printf("Number of columns of first matrix\n");
   scanf("%d", &n);
   for (c = 0; c < m; c++)
      for (d = 0; d < n; d++) {
         printf("Element %d,%d: ", c+1, d+1);
         scanf("%d", &first[c][d]);
      }
   printf("First matrix:\n");
   for (c = 0; c < m; c++) {
      for (d = 0; d < n; d++) printf("%6d", first[c][d]);
      printf("\n");
   }
   printf("Transpose (1) or multiply (2)? ");
   scanf("%d", &option);
   if (option == 1) {
      printf("Transpose:\n");
      for (d = 0; d < n; d++) {
         for (c = 0; c < m; c++) printf("%6d", first[c][d]);
         printf("\n");
      }
   } else if (option == 2) {
      printf("Number of rows of second matrix\n");
      scanf("%d", &p);
      printf("Number of columns of second matrix\n");
      scanf("%d", &q);
      if (n != p) {
         printf("The matrices cannot be multiplied.\n");
         return 0;
      }
      for (c = 0; c < p; c++)
         for (d = 0; d < q; d++) {
            printf("Element %d,%d: ", c+1, d+1);
            scanf("%d", &second[c][d]);
         }
      printf("Product of the matrices:\n");
      for (c = 0; c < m; c++) {
         sum = 0;
         for (d = 0; d < q; d++) {
            for (k = 0; k < p; k++)
               sum = sum + first[c][k]*second[k][d];
            printf("%6d", sum);
         }
         printf("\n");
      }
   } else printf("Invalid option\n");
   return 0;
}
