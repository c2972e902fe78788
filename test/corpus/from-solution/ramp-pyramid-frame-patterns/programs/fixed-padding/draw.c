#include <stdio.h>
int main()
{
    int n, i, k;
    printf("size please: ");
    scanf("%d", &n);
    while (n < 1 || n > 9) {
        printf("bad size\nsize please: ");
        scanf("%d", &n);
    }
    printf("\nramp\n");
    for (i = 1; i <= n; i++) {
        for (k = 0; k < n - 1; k++) printf(" ");
        for (k = 0; k < i; k++) printf("*");
        printf("\n");
    }
    printf("\npyramid\n");
    for (i = 1; i <= n; i++) {
        for (k = 0; k < n - i; k++) printf(" ");
        for (k = 0; k < i; k++) printf("%c", 'A' + k);
        for (k = i - 2; k >= 0; k--) printf("%c", 'A' + k);
        printf("\n");
    }
    printf("\nframe\n");
    for (i = 1; i <= n; i++) {
        for (k = 1; k <= n; k++)
            printf(i == 1 || i == n || k == 1 || k == n ? "*" : " ");
        printf("\n");
    }
}
