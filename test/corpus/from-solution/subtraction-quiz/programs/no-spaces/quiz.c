#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 5

int main()
{
    int a, b, t, ans, i, ok = 0;
    srand(time(NULL));
    for (i = 0; i < N; i++) {
        a = rand() % 10;
        b = rand() % 10;
        if (b > a) { t = a; a = b; b = t; }
        printf("%d-%d=", a, b);
        scanf("%d", &ans);
        if (ans != a - b) {
            printf("no, %d-%d=%d\n", a, b, a - b);
        } else {
            printf("yes\n");
            ok++;
        }
    }
    printf("%d right, %d wrong\n", ok, N - ok);
    printf("%.2f percent\n", 100.0 * ok / N);
    return 0;
}
