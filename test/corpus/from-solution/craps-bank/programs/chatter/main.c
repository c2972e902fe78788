#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int die(void) { return 1 + rand() % 6; }

int toss(void)
{
    int one = die(), two = die();
    printf("  [%d] [%d]\n  Total: %d\n", one, two, one + two);
    return one + two;
}

int main(void)
{
    const char *chat[] = {"The table goes quiet...", "Here come the dice!", "Feeling lucky?"};
    int funds = 100, wager;
    char reply[10];
    srand(time(0));
    puts("$$$ Casino Craps $$$");
    for (;;) {
        printf("Your funds are $%d\n", funds);
        printf("How much will you risk? ");
        scanf("%d", &wager);
        while (wager > funds || wager < 1) {
            printf("You can't wager $%d.\nHow much will you risk? ", wager);
            if (scanf("%d", &wager) != 1) return 1;
        }
        puts(chat[rand() % 3]);
        int first = toss(), won = (first == 7 || first == 11);
        if (!won && first != 2 && first != 3 && first != 12) {
            int next = 0;
            printf("Point is %d. Roll it again before a 7.\n", first);
            while (next != first && next != 7) next = toss();
            won = (next == first);
        }
        if (won) { puts("Winner!"); funds += wager; }
        else { puts("The house wins, you lose."); funds -= wager; }
        printf("You now have $%d\n", funds);
        if (funds == 0) { puts("You are flat broke. Goodbye."); break; }
        printf("One more (y or n)? ");
        if (scanf("%9s", reply) != 1 || reply[0] == 'n') {
            printf("Cashing out $%d. Goodbye.\n", funds);
            break;
        }
    }
    return 0;
}
