#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char *names[] = {"", "1", "2", "3", "4", "5", "6", "7", "Jack", "Knight", "King"};
int randRange(int lo, int hi) { return rand() % (hi - lo + 1) + lo; }
float points(int c) { if (c > 7) return 0.5; return c; }
int main(void) {
    char ans[8];
    int good = 0, bad = 0, c;
    srand(time(0));
    puts("*** SEVEN AND A HALF ***");
    do {
        float user = 0, comp = 0;
        do {
            c = randRange(1, 10);
            user += points(c);
            printf("Your card is the %s, worth %g.\nThat makes %g.\n", names[c], points(c), user);
            if (user > 7.5) break;
            if (user == 7.5) puts("Wow, right on the nose!");
            printf("Would you like a card [y/n]: ");
            scanf("%7s", ans);
        } while (ans[0] == 'y');
        if (user > 7.5) { puts("BUST. I win this hand."); bad++; }
        else {
            while (comp < 5.5) {
                c = randRange(1, 10);
                comp += points(c);
                printf("My card is the %s, worth %g.\n", names[c], points(c));
            }
            printf("I end with %g.\n", comp);
            if (comp > 7.5) { puts("I busted. You win this hand."); good++; }
            else if (user > comp) { puts("You win this hand."); good++; }
            else { puts("I win this hand."); bad++; }
        }
        printf("Would you like a new game [y/n]: ");
        scanf("%7s", ans);
    } while (ans[0] == 'y');
    printf("You won %d and lost %d. Adios!\n", good, bad);
    return 0;
}
