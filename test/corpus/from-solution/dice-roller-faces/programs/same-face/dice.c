#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int count;
    char more = 'y';
    srand(time(NULL));
    do {
        printf("How many dice to roll: ");
        scanf("%d", &count);
        if (count < 1 || count > 6) {
            puts("Out of range, try again");
        } else {
            int sum = 0;
            int value = rand() % 6 + 1;
            for (int i = 1; i <= count; i++) {
                printf("Dice %d -> %d\n", i, value);
                sum += value;
            }
            printf("Sum -> %d\n", sum);
            printf("Again (y/n): ");
            scanf(" %c", &more);
        }
    } while (more == 'y');
    return 0;
}
