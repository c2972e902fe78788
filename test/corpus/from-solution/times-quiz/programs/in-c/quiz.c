#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int n, i, a, b, plus, ans, sol, pc;
    int good = 0;

    srand(time(NULL));
    printf("Welcome to my arithmetic quiz\n\n");
    for (;;) {
        printf("Number of questions (1-6): ");
        if (scanf("%d", &n) != 1) return 1;
        if (n > 0 && n < 7) break;
        printf("Invalid, enter a number from 1 to 6.\n");
    }

    for (i = 1; i <= n; i++) {
        a = rand() % 5 + 2;
        b = rand() % 5 + 2;
        plus = (rand() % 2 == 0);
        sol = plus ? a + b : a * b;
        printf("Q%d) What is %d %c %d?\n", i, a, plus ? '+' : 'x', b);
        printf("Answer: ");
        if (scanf("%d", &ans) != 1) return 1;
        if (ans == sol) {
            good++;
            printf("Correct!\n");
        } else {
            printf("Incorrect. The answer is %d.\n", sol);
        }
    }

    pc = good * 100 / n;
    printf("You got %d of %d right (%d%%)\n", good, n, pc);
    if (pc == 100) printf("A perfect score!\n");
    else if (pc >= 50) printf("Good work.\n");
    else printf("You need more practice.\n");
    return 0;
}
