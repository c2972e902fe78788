#include <stdio.h>

static int is_prime(int n)
{
    for (int d = 2; d * d <= n; d++) {
        if (n % d == 0)
            return 0;
    }
    return n >= 2;
}

int main(void)
{
    int limit, count = 0, sum = 0;

    printf("Prime Lister\n");
    printf("Enter the upper limit: ");
    if (scanf("%d", &limit) != 1)
        return 1;
    if (limit < 2) {
        printf("There are no primes in that range.\n");
        return 0;
    }

    printf("Primes:");
    for (int n = 2; n <= limit; n++) {
        if (is_prime(n)) {
            printf(" %d", n);
            count++;
            sum += n;
        }
    }
    printf("\nCount: %d\nSum: %d\n", count, sum);
    return 0;
}
