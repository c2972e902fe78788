#include <stdio.h>
int main() {
    int x, n = 0, h = 0, l = 100; float s = 0;
    while (printf("Score> "), scanf("%d", &x) == 1 && x != -1) {
        n++;
        if (x > 100) { puts("Bad score"); continue; }
        s += x;
        if (x > h) h = x;
        if (x < l) l = x;
    }
    if (n == 0) { puts("No scores"); return 0; }
    s /= n;
    printf("Count %d\nAverage %.2f\nHighest %d\nLowest %d\nLetter %c\n", n, s, h, l, s>=90?'A':s>=80?'B':s>=70?'C':'F');
}
