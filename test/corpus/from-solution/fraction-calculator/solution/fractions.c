#include <stdio.h>
#include <stdlib.h>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main(void) {
    int a, b, c, d, done = 0;
    char op, again;
    puts("Fraction calculator");
    do {
        printf("First numerator: "); scanf("%d", &a);
        printf("First denominator: "); scanf("%d", &b);
        printf("Operator: "); scanf(" %c", &op);
        printf("Second numerator: "); scanf("%d", &c);
        printf("Second denominator: "); scanf("%d", &d);
        if (b == 0 || d == 0) puts("Error: a denominator is zero.");
        else if (op != '+' && op != '-' && op != '*' && op != '/') puts("Error: unknown operator.");
        else if (op == '/' && c == 0) puts("Error: cannot divide by zero.");
        else {
            int top = op == '+' ? a * d + c * b : op == '-' ? a * d - c * b : op == '*' ? a * c : a * d;
            int bottom = op == '/' ? b * c : b * d;
            int g = gcd(abs(top), abs(bottom));
            if (bottom < 0) g = -g;
            if (bottom == g) printf("Result: %d\n", top / g);
            else printf("Result: %d/%d\n", top / g, bottom / g);
            done++;
        }
        printf("Again (y/n)? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("Calculations done: %d\n", done);
    return 0;
}
