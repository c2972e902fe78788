#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define QUESTIONS 8

static int read_int(void)
{
    int n;
    if (scanf("%d", &n) != 1)
        exit(1);
    return n;
}

static int read_choice(const char *prompt, int highest)
{
    for (;;) {
        printf("%s", prompt);
        int n = read_int();
        if (n >= 1 && n <= highest)
            return n;
        printf("That is not one of the choices.\n");
    }
}

static int operand(int level)
{
    return level == 1 ? 1 + rand() % 9 : 10 + rand() % 90;
}

/* Asks one question and returns 1 if the answer is right. */
static int ask(int level, int op)
{
    int a = operand(level), b = operand(level);
    if (op == 4)
        op = 1 + rand() % 3;
    if (op == 2 && a < b) {
        int t = a;
        a = b;
        b = t;
    }
    int result = op == 1 ? a + b : op == 2 ? a - b : a * b;
    printf("How much is %d %c %d? ", a, "+-*"[op - 1], b);
    if (read_int() == result) {
        printf("Correct!\n");
        return 1;
    }
    printf("Wrong. The answer is %d.\n", result);
    return 0;
}

int main(void)
{
    srand(time(NULL));
    int level = read_choice("Difficulty level (1 or 2): ", 2);
    printf("1 = addition, 2 = subtraction, 3 = multiplication, 4 = mixed\n");
    int op = read_choice("Choose the operation: ", 4);
    int right = 0;
    for (int i = 0; i < QUESTIONS; i++)
        right += ask(level, op);
    double percent = 100.0 * right / QUESTIONS;
    printf("Right answers: %d\nScore: %.1f%%\n", right, percent);
    if (percent >= 75)
        printf("You are ready for the next level!\n");
    else
        printf("Please ask your teacher for extra help.\n");
    return 0;
}
