#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pick(void) { return 1 + rand() % 10; }

int main(void) {
    int good = 0;
    srand(time(NULL));
    for (int q = 1; q <= 10; q++) {
        char op = rand() % 2 == 0 ? '+' : '-';
        int x = pick(), y = pick(), given;
        if (op == '-' && y > x) { int keep = x; x = y; y = keep; }
        int real = op == '+' ? x + y : x - y;
        printf("\nQuestion %d of 10\nWhat is %d %c %d ? ", q, x, op, y);
        scanf("%d", &given);
        if (given != real) printf("Oops! %d is not right. %d %c %d = %d\n", given, x, op, y, real);
        else { printf("Thats correct!\n"); good++; }
    }
    if (good >= 8) printf("\nExcellent result.\n");
    else if (good >= 5) printf("\nGood result.\n");
    else printf("\nPlease practice a bit more.\n");
    printf("You got %d%% (%d correct answers)\n", good * 10, good);
    return 0;
}
