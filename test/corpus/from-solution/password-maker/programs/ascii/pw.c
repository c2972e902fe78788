#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    char p[200], more;
    int l, s, d, n, i;
    srand(time(NULL));
    do {
        printf("letters: "); scanf("%d", &l);
        printf("symbols: "); scanf("%d", &s);
        printf("digits: "); scanf("%d", &d);
        n = 0;
        for (i = 0; i < l; i++) {
            char base = rand() % 2 ? 'a' : 'A';
            p[n++] = base + rand() % 26;
        }
        for (i = 0; i < s; i++) p[n++] = "!#$%&*+?"[rand() % 8];
        for (i = 0; i < d; i++) p[n++] = '0' + rand() % 10;
        p[n] = 0;
        for (i = n - 1; i > 0; i--) {
            int j = rand() % (i + 1);
            char t = p[i]; p[i] = p[j]; p[j] = t;
        }
        printf("%s (%d chars, %s)\n", p, n, n < 8 ? "weak" : n < 12 ? "medium" : "strong");
        printf("more? ");
    } while (scanf(" %c", &more) == 1 && more == 'y');
    return 0;
}
