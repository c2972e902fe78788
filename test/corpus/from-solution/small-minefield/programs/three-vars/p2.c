#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = "################";
void pr() { printf("%.4s\n%.4s\n%.4s\n%.4s\n", b, b + 4, b + 8, b + 12); }
int touch(int m, int p) { return abs(m / 4 - p / 4) <= 1 && abs(m % 4 - p % 4) <= 1; }
int main() {
    int m1, m2, m3, r, c, p, done = 0;
    srand(time(0));
    do {
        m1 = rand() % 16; m2 = rand() % 16; m3 = rand() % 16;
    } while (m1 == m2 || m1 == m3 || m2 == m3);
    while (done < 13) {
        pr();
        printf("row? "); scanf("%d", &r);
        printf("col? "); scanf("%d", &c);
        p = (r - 1) * 4 + c - 1;
        if (r > 4 || c > 4 || r < 1 || c < 1) printf("no such square\n");
        else if (b[p] != '#') printf("did that one already\n");
        else if (p == m1 || p == m2 || p == m3) { printf("mine! you lose\n"); break; }
        else { b[p] = '0' + touch(m1, p) + touch(m2, p) + touch(m3, p); done++; }
    }
    if (done == 13) printf("you win\n");
    b[m1] = b[m2] = b[m3] = '*';
    pr();
    return 0;
}
