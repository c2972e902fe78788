#include <stdio.h>
int main() {
    double b = 1000, x;
    int c;
    while (1) {
        printf("1 deposit\n2 withdraw\n3 interest\n4 balance\n5 quit\n> ");
        scanf("%d", &c);
        if (c == 1) {
            printf("amount: ");
            scanf("%lf", &x);
            b += x;
            printf("balance %.2f\n", b);
        } else if (c == 2) {
            printf("amount: ");
            scanf("%lf", &x);
            if (x > b) puts("not enough money");
            else { b -= x; printf("balance %.2f\n", b); }
        } else if (c == 3) {
            x = b * 0.05;
            b += x;
            printf("interest %.2f\nbalance %.2f\n", x, b);
        } else if (c == 4) printf("balance %.2f\n", b);
        else if (c == 5) { printf("final balance %.2f\n", b); return 0; }
        else puts("bad choice");
    }
}
