#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int wheel[37] = {0,32,15,19,4,21,2,25,17,34,6,27,13,36,11,30,8,23,10,5,24,16,33,1,20,14,31,9,22,18,29,7,28,12,35,3,26};
int main(void) {
    int funds = 100, stake, menu, num = -1;
    char word[20] = "", yn[8] = "y";
    srand(time(0));
    printf("***** R O U L E T T E *****\n");
    while (yn[0] == 'y') {
        printf("\nAvailable funds: $%d\n", funds);
        while (1) {
            printf("Your stake (1-%d): ", funds);
            scanf("%d", &stake);
            if (stake > 0 && stake <= funds) break;
            printf("That stake is not alowed.\n");
        }
        printf("  1 - Red/Black\n  2 - Odd/Even\n  3 - Straight up\nOption: ");
        scanf("%d", &menu);
        if (menu == 3) { printf("Number to back: "); scanf("%d", &num); }
        else { printf("Type %s: ", menu == 1 ? "red or black" : "odd or even"); scanf("%19s", word); }
        int i = rand() % 37, n = wheel[i], ok;
        printf("+----------+\n| %2d %-5s |\n+----------+\n", n, i == 0 ? "GREEN" : i % 2 ? "RED" : "BLACK");
        if (menu == 3) ok = n == num;
        else if (n == 0) { ok = 0; printf("Zero belongs to the house.\n"); }
        else if (menu == 1) ok = (word[0] == 'r') == (i % 2);
        else ok = (word[0] == 'o') == (n % 2);
        if (ok && menu == 3) { funds += 35 * stake; printf("JACKPOT! You win $%d\n", 35 * stake); }
        else if (ok) { funds += stake; printf("You win $%d\n", stake); }
        else { funds -= stake; printf("You lose $%d\n", stake); }
        if (funds == 0) { printf("You have run out of funds.\n"); break; }
        printf("Bet again? [y/n] ");
        scanf("%7s", yn);
    }
    printf("You finished with $%d. Goodbye.\n", funds);
    return 0;
}
