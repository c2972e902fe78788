#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int f[13] = {0}, n, i, a, b, same = 0, max = 0;
    srand(time(NULL));
    printf("DICE GAME\nenter number of throws: ");
    scanf("%d", &n);
    while (n <= 10 || n >= 5000) {
        printf("wrong input\nenter number of throws: ");
        scanf("%d", &n);
    }
    for (i = 1; i <= n; i++) {
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        f[a + b]++;
        if (a == b) same++;
    }
    printf("sum  count  percent\n");
    for (i = 2; i < 12; i++)
        printf("%d    %d    %.1f\n", i, f[i], 100.0 * f[i] / n);
    for (i = 2; i <= 12; i++)
        if (f[i] > max) max = f[i];
    printf("most common sum is %d\n", max);
    printf("doubles = %d\n", same);
    return 0;
}
