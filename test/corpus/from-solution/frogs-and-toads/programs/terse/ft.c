#include <stdio.h>
int b[5] = {1, 1, 0, -1, -1}, e = 2;
int ok(int i) { return i >= 0 && i < 5 && b[i] && (i + b[i] == e || (i + 2 * b[i] == e && b[i + b[i]] != b[i])); }
int main() {
    int m = 0, i;
    while (1) {
        for (i = 0; i < 5; i++) printf("%c ", "T.F"[b[i] + 1]);
        printf("\n");
        if (!(ok(0) || ok(1) || ok(2) || ok(3) || ok(4))) break;
        do {
            printf("square> ");
            if (scanf("%d", &i) != 1) return 0;
            i--;
            if (!ok(i)) printf("illegal\n");
        } while (!ok(i));
        b[e] = b[i]; b[i] = 0; e = i; m++;
    }
    printf("%s\nmoves=%d\n", b[0] == -1 && b[1] == -1 && e == 2 ? "win" : "stuck", m);
}
