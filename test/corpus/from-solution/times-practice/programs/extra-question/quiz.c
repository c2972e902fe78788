#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *p[] = {"Well done!", "Good job!", "Excellent!", "Smart!"};
    int n, a, b, ans, first = 1, score = 0;
    srand(time(NULL));
    int which = rand() % 4;
    printf("How many to practice? ");
    scanf("%d", &n);
    for (int i = 0; i <= n; i++) {
        a = rand() % 9 + 1;
        b = rand() % 9 + 1;
        printf("Solve %d * %d: ", a, b);
        while (scanf("%d", &ans) == 1 && ans != a * b) {
            first = 0;
            printf("Not right.\nSolve %d * %d: ", a, b);
        }
        printf("%s\n", p[which]);
        if (first) score++;
    }
    printf("You had %d of %d on the first try\n", score, n);
    return 0;
}
