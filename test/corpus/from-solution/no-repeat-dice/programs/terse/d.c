#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int sc = 0;
    srand(time(0));
    for (int t = 1; t < 4; t++) {
        int got[7] = {0}, pot = 0;
        char c;
        printf("turn %d\n", t);
        for (;;) {
            int d = 1 + rand() % 6;
            printf("roll %d", d);
            if (got[d]++) { printf(" repeat, pot lost\n"); pot = 0; break; }
            pot += d;
            printf(" pot %d\nr/b? ", pot);
            scanf(" %c", &c);
            if (c == 'b' || c == 'B') break;
        }
        sc += pot;
        printf("score %d\n", sc);
    }
    puts(sc < 15 ? "lose" : "win");
}
