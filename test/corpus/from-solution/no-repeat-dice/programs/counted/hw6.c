#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>
int main() {
    int rolls[10], n, i, turn, pot, score = 0, dup;
    char ans;
    srand(time(NULL));
    printf("Dice Game\nRoll as often as you like but a repeat wipes out your pot.\n");
    for (turn = 1; turn <= 3; turn++) {
        printf("\nThis is turn %d\n", turn);
        n = 0; pot = 0; dup = 0;
        do {
            rolls[n] = rand() % 6 + 1;
            printf("Roll number %d is a %d\n", n + 1, rolls[n]);
            for (i = 0; i < n; i++) if (rolls[i] == rolls[n]) dup = 1;
            if (dup == 0) {
                pot = pot + rolls[n];
                printf("You have %d in the pot\nDo you want to roll or bank (r or b)\n", pot);
                scanf(" %c", &ans);
            }
            n++;
        } while (dup == 0 && tolower(ans) == 'r');
        if (dup == 1) printf("You repeated and lost %d points\n", pot);
        else score = score + pot;
        printf("Your score is now %d\n", score);
    }
    if (score >= 15) printf("Congratulations you win\n");
    else printf("Sorry you lose\n");
    return 0;
}
