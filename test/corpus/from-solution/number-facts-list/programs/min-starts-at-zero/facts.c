#include <stdio.h>

int main(void)
{
    int list[10], n, i, j, sum = 0, small = 0, big = -1000;
    printf("Number of items: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        printf("Item %d: ", i + 1);
        scanf("%d", &list[i]);
        sum += list[i];
        if (list[i] < small) small = list[i];
        if (list[i] > big) big = list[i];
    }
    printf("Smallest = %d\nLargest = %d\n", small, big);
    printf("Sum = %d\nAverage = %.2f\n", sum, (double)sum / n);
    printf("Evens = ");
    for (i = 0; i < n; i++)
        if (list[i] % 2 == 0) printf("%d ", list[i]);
    for (i = 0; i < n; i++)
        for (j = 0; j < n - 1; j++)
            if (list[j] > list[j + 1]) {
                int t = list[j];
                list[j] = list[j + 1];
                list[j + 1] = t;
            }
    printf("\nSorted = ");
    for (i = 0; i < n; i++) printf("%d ", list[i]);
    printf("\n");
    return 0;
}
