#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int b, p[3] = {0}, k = 0, x, need = 8, m = 0;
    srand(time(NULL));
    printf("bet? ");
    scanf("%d", &b);
    while (k < 3) {
        printf("number? ");
        scanf("%d", &x);
        if (x == p[0] || x == p[1]) puts("repeat, try again");
        else p[k++] = x;
    }
    printf("draw:");
    for (x = 1; x <= 20; x++)
        if (rand() % (21 - x) < need) {
            need--;
            printf(" %d", x);
            m += x == p[0] || x == p[1] || x == p[2];
        }
    printf("\n%d matched, won %d\n", m, m == 3 ? b * 10 : b * m);
}
