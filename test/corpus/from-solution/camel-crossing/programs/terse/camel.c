#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int m = 0, b = -20, w = 3, th = 0, ti = 0, d;
    char c;
    srand(time(0));
    while (1) {
        printf("a drink, b walk, c gallop, d rest, e status, q quit: ");
        if (scanf(" %c", &c) != 1) break;
        c = tolower(c);
        if (c == 'q') break;
        if (c == 'a') { if (w) { w--; th = 0; puts("drank"); } else puts("empty"); }
        if (c == 'e') printf("%d miles, %d drinks, bandits %d behind\n", m, w, m - b);
        if (c < 'b' || c > 'd') continue;
        b += rand() % 8 + 7;
        if (c == 'd') { ti = 0; puts("camel rested"); }
        else {
            if (c == 'b') { d = rand() % 8 + 5; ti++; }
            else { d = rand() % 11 + 10; ti += rand() % 3 + 1; }
            m += d;
            th++;
            printf("went %d miles\n", d);
        }
        if (m >= 100) { puts("you win"); break; }
        if (th > 5) { puts("died of thirst"); break; }
        if (ti > 7) { puts("camel collapsed"); break; }
        if (b >= m) { puts("caught"); break; }
        if (th > 3) puts("thirsty");
    }
    return 0;
}
