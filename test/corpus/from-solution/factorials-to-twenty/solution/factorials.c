#include <stdio.h>

int main(void)
{
    long long product = 1;
    printf(" n  factorial\n");
    for (int n = 1; n <= 20; n++) {
        product *= n;
        printf("%2d  %lld\n", n, product);
    }
    return 0;
}
