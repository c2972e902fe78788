#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int n, i, die, total;
    char again = 'y';
    srand(time(NULL));
    while (again == 'y') {
        printf("How many dice (1-6)? ");
        scanf("%d", &n);
        if (n < 1 || n > 6) {
            printf("Please choose 1 to 6 dice.\n");
            continue;
        }
        total = 0;
        for (i = 0; i < n; i++) {
            die = rand() % 6 + 1;
            total += die;
            printf("Die %d: %d\n", i + 1, die);
        }
        printf("Total: %d\n", total);
        printf("Roll again? (y/n) ");
        scanf(" %c", &again);
    }
    printf("Thanks for rolling.\n");
    return 0;
}
