#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int lottery[5], user[5], i, same = 0;
    srand(time(NULL));
    for (i = 0; i < 5; i++)
        lottery[i] = rand() % 9; /* 0 to 9 */
    for (i = 0; i < 5; i++) {
        printf("Digit %d: ", i + 1);
        scanf("%d", &user[i]);
        while (user[i] < 0 || user[i] > 9) {
            printf("Invalid digit, try again: ");
            scanf("%d", &user[i]);
        }
    }
    printf("Winning digits:");
    for (i = 0; i < 5; i++) printf(" %d", lottery[i]);
    printf("\nYour digits:");
    for (i = 0; i < 5; i++) {
        printf(" %d", user[i]);
        if (user[i] == lottery[i]) same++;
    }
    printf("\nMatches: %d\n", same);
    if (same == 5) printf("Grand prize winner!\n");
    return 0;
}
