#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, i, x, y, ans, good = 0;
    srand(time(NULL));
    printf("MATH QUIZ\n---------\nNumber of problems: ");
    scanf("%d", &n);
    for (i = 1; i <= n; i++) {
        x = rand() % 6 + 1;
        y = rand() % 6 + 1;
        printf("%d) %d + %d = ", i, x, y);
        scanf("%d", &ans);
        if (ans == x + y) { printf("Right\n"); good++; }
        else printf("No, %d + %d = %d\n", x, y, x + y);
    }
    printf("Score: %d/%d\n", good, n);
    return 0;
}
