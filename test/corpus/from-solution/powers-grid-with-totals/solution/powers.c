#include <stdio.h>
#include <stdlib.h>

static int ask(const char *what, int low, int high)
{
    int value;
    for (;;) {
        printf("%s (%d-%d): ", what, low, high);
        if (scanf("%d", &value) != 1) exit(1);
        if (value >= low && value <= high) return value;
        printf("Out of range, try again.\n");
    }
}

int main(void)
{
    int bases = ask("Largest base", 1, 12);
    int top = ask("Highest exponent", 2, 5);
    long total[6] = {0};

    printf("\n      ");
    for (int e = 1; e <= top; e++) printf("     x^%d", e);
    printf("\n");
    for (int b = 1; b <= bases; b++) {
        long power = 1;
        printf("      ");
        for (int e = 1; e <= top; e++) {
            power *= b;
            total[e] += power;
            printf("%8ld", power);
        }
        printf("\n");
    }
    for (int i = 0; i < 6 + 8 * top; i++) putchar('-');
    printf("\nTotal ");
    for (int e = 1; e <= top; e++) printf("%8ld", total[e]);
    printf("\n");
    return 0;
}
