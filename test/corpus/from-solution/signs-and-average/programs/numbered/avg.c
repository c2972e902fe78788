#include <stdio.h>

int main(void) {
    int x, p = 0, n = 0, sum = 0;
    do {
        printf("Number %d: ", p + n + 1);
        scanf("%d", &x);
        if (x > 0) p++;
        if (x < 0) n++;
        sum += x;
    } while (x != 0);
    if (p == 0 && n == 0) printf("nothing entered\n");
    else {
        printf("%d positive, %d negative\n", p, n);
        printf("sum = %d, avg = %.2f\n", sum, (float)sum / (p + n));
    }
    return 0;
}
