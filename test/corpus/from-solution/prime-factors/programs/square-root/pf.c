#include <stdio.h>

int main(void) {
    int n, cnt = 0;
    printf("n? ");
    scanf("%d", &n);
    if (n < 2) {
        printf("bad input\n");
        return 0;
    }
    for (int i = 2; i * i <= n; i++)
        while (n % i == 0) {
            printf("%d ", i);
            n /= i;
            cnt++;
        }
    if (n > 1) {
        printf("%d", n);
        cnt++;
    }
    printf("\ncount = %d\n", cnt);
    return 0;
}
