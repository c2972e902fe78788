#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
   int marks[25];
   int n, top, i, j, sum = 0;
   float mean;
   srand(time(NULL));
   printf("how many scores (2-20): ");
   scanf("%d", &n);
   while (n < 1 || n > 20) {
      printf("invalid! how many scores (2-20): ");
      scanf("%d", &n);
   }
   printf("top mark: ");
   scanf("%d", &top);
   for (i = 0; i < n; i++) marks[i] = (rand() % top) + 1;
   printf("unsorted: ");
   for (i = 0; i < n; i++) printf("%d ", marks[i]);
   for (i = 0; i < n; i++) {
      for (j = 0; j < n - 1; j++) {
         if (marks[j] > marks[j+1]) {
            int t = marks[j]; marks[j] = marks[j+1]; marks[j+1] = t;
         }
      }
   }
   printf("\nsorted: ");
   for (i = 0; i < n; i++) { printf("%d ", marks[i]); sum += marks[i]; }
   mean = sum / n;
   printf("\nlowest = %d\n", marks[0]);
   printf("highest = %d\n", marks[n-1]);
   printf("mean = %.2f\n", mean);
   printf("median = %d\n", marks[n/2]);
   return 0;
}
