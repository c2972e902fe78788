#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n = 20, x;
    srand(time(NULL));
    while (n > 0) {
        printf("%d sticks in pile, how many? ", n);
        if (scanf("%d", &x) != 1) break;
        if (x < 1 || x > 3) { puts("only 1 to 3"); continue; }
        n -= x;
        if (n <= 0) { puts("you lose"); break; }
        x = rand() % (n > 3 ? 3 : n);
        printf("computer takes %d\n", x);
        n -= x;
        if (n <= 0) puts("you win");
    }
}
