#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int n, i, a, b, t, ans, user, ok = 0;
    char op;
    double pc;
    srand((unsigned) time(NULL));
    printf("Questions: ");
    scanf("%d", &n);
    while (n < 1 || n > 20) {
        printf("Out of range (1-20).\nQuestions: ");
        scanf("%d", &n);
    }
    for (i = 1; i <= n; i++) {
        a = rand() % 12 + 1;
        b = rand() % 12 + 1;
        switch (rand() % 3) {
        case 0: op = '+'; ans = a + b; break;
        case 1: op = '*'; ans = a * b; break;
        default:
            if (a < b) { t = a; a = b; b = t; }
            op = '-';
            ans = a - b;
        }
        printf("Q%d: %d%c%d=", i, a, op, b);
        scanf("%d", &user);
        if (user == ans) {
            printf("Right\n");
            ok++;
        } else
            printf("Wrong, answer: %d\n", ans);
    }
    pc = 100.0 * ok / n;
    printf("%d/%d correct, %.1f%%\n", ok, n, pc);
    if (pc >= 80) puts("Excellent");
    else if (pc >= 50) puts("Good");
    else puts("Keep practicing");
    return 0;
}
