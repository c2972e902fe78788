/* Lab 7: arrays and rand() */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(void) { return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0)); }

int getRolls(void)
{
    int n;
    printf("Enter rolls (min 10, max 5000): ");
    scanf("%d", &n);
    if (n >= 10 && n <= 5000) return n;
    printf("ERROR - bad amount\n");
    return getRolls();
}

int indexOfMax(int a[], int size)
{
    int i, m = 0;
    for (i = 1; i < size; i++)
        if (a[i] > a[m]) m = i;
    return m;
}

int main(void)
{
    int hits[13] = {0}, i, matches = 0, total = 0;
    int n = getRolls();
    srand(time(NULL));
    for (i = 0; i < n; i++) {
        int a = roll();
        int b = roll();
        hits[a + b]++;
        if (a == b) matches++;
    }
    printf("\n Sum    Hits   Share\n--------------------\n");
    for (i = 2; i <= 12; i++) {
        printf("%4d %7d %5.1f %%\n", i, hits[i], (float)hits[i] * 100 / n);
        total += hits[i];
    }
    printf("--------------------\nTotal %6d\n\n", total);
    printf("Top sum ........ %d\n", indexOfMax(hits, 13));
    printf("Doubles ........ %d\n", matches);
    printf("End of simulation.\n");
    return 0;
}
