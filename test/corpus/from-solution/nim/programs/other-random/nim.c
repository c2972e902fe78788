#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int pile, take, player = 1;
    srand(time(0));
    pile = 18 - rand() % 7;
    printf("Welcome to Nim!\n");
    while (pile > 0) {
        printf("Sticks in the pile: %d\n", pile);
        if (player) {
            printf("How many do you take (1-3)? ");
            scanf("%d", &take);
            while (take < 1 || take > 3 || take > pile) {
                printf("Invalid move.\nHow many do you take (1-3)? ");
                if (scanf("%d", &take) != 1) return 1;
            }
            printf("You take %d.\n", take);
        } else {
            /* keep picking until the move is legal */
            do {
                take = rand() % 3 + 1;
            } while (take > pile);
            printf("Computer takes %d.\n", take);
        }
        pile -= take;
        player = !player;
    }
    if (player) printf("You win!\n");
    else printf("Computer wins!\n");
    return 0;
}
