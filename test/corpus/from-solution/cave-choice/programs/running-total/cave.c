#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int pick, purse = 0, round = 0;
    char ans = 'y';
    srand(time(NULL));
    printf("=================\n  DRAGON QUEST\n=================\n");
    while (ans == 'y' || ans == 'Y') {
        printf("\nROUND %d\nPick cave 1 or cave 2: ", ++round);
        scanf("%d", &pick);
        while (pick > 2 || pick < 1) {
            printf("Invalid, enter 1 or 2: ");
            scanf("%d", &pick);
        }
        if (rand() % 2 == pick - 1) {
            int g = rand() % (50 - 10 + 1) + 10;
            purse += g;
            printf("Nice dragon! +%d gold\n", g);
        } else printf("Mean dragon! It chases you off empty handed\n");
        printf("Purse: %d\nContinue? y/n: ", purse);
        scanf(" %c", &ans);
    }
    printf("\nGAME OVER\nYou collected %d gold in %d rounds\n", purse, round);
    return 0;
}
