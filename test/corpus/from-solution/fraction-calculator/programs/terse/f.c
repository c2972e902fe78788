#include <stdio.h>
int rd(char *p) { int x; printf("%s: ", p); scanf("%d", &x); return x; }
int main() {
    int ok = 0;
    char o, y = 'y';
    while (y == 'y') {
        int a = rd("num1"), b = rd("den1");
        printf("op: "); scanf(" %c", &o);
        int c = rd("num2"), d = rd("den2"), n = 0, m = b * d, bad = 0;
        if (o == '+') n = a * d + b * c;
        else if (o == '-') n = a * d - b * c;
        else if (o == '*') n = a * c;
        else if (o == '/') { n = a * d; m = b * c; }
        else bad = 1;
        if (!b || !d) puts("zero denominator");
        else if (bad) puts("bad op");
        else if (!m) puts("div by zero");
        else {
            if (m < 0) { m = -m; n = -n; }
            for (int i = 2; i <= m; i++)
                while (n % i == 0 && m % i == 0) { n /= i; m /= i; }
            if (m == 1) printf("= %d\n", n); else printf("= %d/%d\n", n, m);
            ok++;
        }
        printf("more? "); scanf(" %c", &y);
    }
    printf("%d done\n", ok);
}
