#include <stdio.h>

void binary(int n) {
    if (n > 1) binary(n / 2);
    printf("%d", n % 2);
}

void roman(int n) {
    int v[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    char *s[] = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    for (int i = 0; i < 13; i++)
        for (; n >= v[i]; n -= v[i]) printf("%s", s[i]);
}

int main() {
    int m, n;
    puts("NUMBER SYSTEM CONVERSION");
    puts("1 - Decimal to Binary\n2 - Decimal to Hexadecimal\n3 - Decimal to Roman\n4 - End");
    do {
        printf("\nMode >> ");
        scanf("%d", &m);
        if (m == 1 || m == 2 || m == 3) {
            printf("Value >> ");
            scanf("%d", &n);
            if (n < 1 || n > 3999) puts("ERROR: only 1 to 3999 allowed");
            else {
                printf("%d (base 10)  =  ", n);
                if (m == 1) { binary(n); puts(" (base 2)"); }
                else if (m == 2) printf("%x (base 16)\n", n);
                else { roman(n); puts(" (roman)"); }
            }
        } else if (m != 4) puts("ERROR: unknown mode");
    } while (m != 4);
    return 0;
}
