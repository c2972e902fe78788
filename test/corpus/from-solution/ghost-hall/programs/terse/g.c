#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int p = 0, g = 3, t = 0;
    char c;
    srand(time(NULL));
    while (t < 10) {
        char b[] = "...........E";
        b[g] = 'G'; b[p] = 'P';
        printf("%.4s\n%.4s\n%.4s\nmove> ", b, b + 4, b + 8);
        scanf(" %c", &c);
        t++;
        if (c == 'w' && p > 3) p -= 4;
        else if (c == 's' && p < 8) p += 4;
        else if (c == 'a' && p % 4) p--;
        else if (c == 'd' && p % 4 != 3) p++;
        else puts("wall");
        if (p == g || p == 11) break;
        int o[4], n = 0;
        if (g > 3) o[n++] = g - 4;
        if (g < 8) o[n++] = g + 4;
        if (g % 4) o[n++] = g - 1;
        if (g % 4 != 3) o[n++] = g + 1;
        g = o[rand() % n];
        if (p == g) break;
    }
    printf("%s, %d turns\n", p == g ? "caught" : p == 11 ? "escaped" : "candle out", t);
}
