#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int question(int level, int op);

int main(void)
{
    int level, op, left, score = 0;
    srand(time(NULL));
    printf("Level (1-2)? ");
    scanf("%d", &level);
    while (level < 1 || level > 2) {
        printf("Invalid. Level (1-2)? ");
        scanf("%d", &level);
    }
    printf("\t1 Addition\n\t2 Subtraction\n\t3 Multiplication\n\t4 Mixed\nWhich one? ");
    scanf("%d", &op);
    while (op < 1 || op > 4) {
        printf("Invalid. Which one? ");
        scanf("%d", &op);
    }
    for (left = 8; left > 0; left--)
        score += question(level, op == 4 ? rand() % 3 + 1 : op);
    printf("\n%d out of 8 right (%.1f%%)\n", score, score * 12.5);
    puts(score >= 6 ? "Move on to the next level." : "See your teacher for help.");
    return 0;
}

int question(int level, int op)
{
    int a, b, r, in;
    do {
        a = level == 1 ? rand() % 9 + 1 : rand() % 90 + 10;
        b = level == 1 ? rand() % 9 + 1 : rand() % 90 + 10;
    } while (op == 2 && b > a);
    r = op == 1 ? a + b : op == 2 ? a - b : a * b;
    printf("\n  %3d\n%c %3d\n-----\n", a, " +-x"[op], b);
    scanf("%d", &in);
    if (in == r) puts("That is right.");
    else printf("That is wrong, the correct answer is %d\n", r);
    return in == r;
}
