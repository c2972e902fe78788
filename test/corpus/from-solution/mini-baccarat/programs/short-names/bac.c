#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const char *R[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
int pts(int c) { c = c % 13 + 1; return c > 9 ? 0 : c; }
void put(int c) { printf(" %s%c", R[c % 13], "CDHS"[c / 13]); }
int main() {
    int d[52], chips = 100;
    char bet;
    srand(time(NULL));
    for (int g = 0; g < 5; g++) {
        printf("bet p/b: ");
        scanf(" %c", &bet);
        for (int i = 0; i < 52; i++) d[i] = i;
        for (int i = 51; i > 0; i--) { int j = rand() % (i + 1), t = d[i]; d[i] = d[j]; d[j] = t; }
        int p = (pts(d[0]) + pts(d[1])) % 10, b = (pts(d[2]) + pts(d[3])) % 10, top = 4;
        int natural = p >= 8 || b >= 8;
        printf("player"); put(d[0]); put(d[1]);
        if (!natural && p < 6) { put(d[top]); p = (p + pts(d[top++])) % 10; }
        printf(" = %d\nbanker", p); put(d[2]); put(d[3]);
        if (!natural && b < 6) { put(d[top]); b = (b + pts(d[top++])) % 10; }
        printf(" = %d\n", b);
        if (p != b) chips += (p > b) == (bet == 'p') ? 10 : -10;
        printf("%s, chips %d\n", p > b ? "player wins" : b > p ? "banker wins" : "tie", chips);
    }
    printf("final chips %d\n", chips);
    return 0;
}
