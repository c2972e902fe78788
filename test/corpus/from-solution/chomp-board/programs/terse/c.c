#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = "P###########";
void eat(int p) { for (int i = p; i < 12; i++) if (i % 4 >= p % 4) b[i] = '.'; }
int main() {
    int n = 0, r, c, p;
    srand(time(0));
    for (;;) {
        printf("%.4s\n%.4s\n%.4s\n", b, b + 4, b + 8);
        for (;;) {
            printf("row? "); scanf("%d", &r);
            printf("col? "); scanf("%d", &c);
            p = r * 4 + c - 5;
            if (b[p] != '.') break;
            puts("already eaten");
        }
        n++;
        if (!p) { puts("you lose"); break; }
        eat(p);
        int left[12], m = 0;
        for (int i = 0; i < 12; i++) if (b[i] == '#') left[m++] = i;
        p = m ? left[rand() % m] : 0;
        printf("cpu: %d %d\n", p / 4 + 1, p % 4 + 1);
        if (!p) { puts("you win"); break; }
        eat(p);
    }
    printf("bites %d\n", n);
}
