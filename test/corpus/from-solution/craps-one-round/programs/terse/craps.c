#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int r() {
    int a = rand() % 6 + 1, b = rand() % 6 + 1;
    printf("roll: %d %d (%d)\n", a, b, a + b);
    return a + b;
}
int main() {
    char c = 'y';
    srand(time(0));
    while (c == 'y') {
        int p = r(), s;
        if (p == 7 || p == 11) puts("win");
        else if (p < 4 || p == 12) puts("lose");
        else {
            printf("point %d\n", p);
            do { s = r(); } while (s != p && s != 7);
            puts(s == p ? "win" : "lose");
        }
        printf("again? ");
        scanf(" %c", &c);
    }
    return 0;
}
