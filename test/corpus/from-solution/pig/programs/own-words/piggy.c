#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int points[2]; // human, robot

int wantsToThrow(int who, int pot) {
    int answer;
    if (who == 1) return pot < 20 && points[1] + pot < 40;
    while (1) {
        printf("  [1] throw the die\n  [2] keep my points\n  What now? ");
        if (scanf("%d", &answer) != 1) exit(0);
        if (answer == 1 || answer == 2) return answer == 1;
        printf("  That's not on the menu.\n");
    }
}

void takeTurn(int who) {
    int pot = 0;
    printf("\n>>> %s\n", who ? "The robot takes the die" : "Over to you");
    while (wantsToThrow(who, pot)) {
        int face = rand() % 6 + 1;
        if (face == 1) {
            printf("  The die shows 1. Oink! The pot is gone.\n");
            return;
        }
        pot += face;
        printf("  The die shows %d, so the pot is now %d.\n", face, pot);
    }
    points[who] += pot;
    printf("  %s %d points in the piggy bank.\n", who ? "The robot puts" : "You put", pot);
}

int main(void) {
    int who = 1;
    srand((unsigned) time(NULL));
    printf("######################\n#    GREEDY PIGGY    #\n######################\n");
    printf("Don't get too greedy!\n");
    do {
        who = 1 - who;
        takeTurn(who);
        printf("| Human: %2d | Robot: %2d |\n", points[0], points[1]);
    } while (points[who] < 40);
    if (who == 0) printf("\nCongratulations, you beat the robot!\n");
    else printf("\nThe robot takes the game.\n");
    printf("See you at the farm.\n");
    return 0;
}
