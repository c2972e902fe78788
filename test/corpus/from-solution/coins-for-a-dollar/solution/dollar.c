#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *names[] = {"Quarter", "Dime", "Nickel"};
    const int cents[] = {25, 10, 5};
    int won = 0, lost = 0;
    char again;
    srand(time(NULL));
    do {
        int balance = 0;
        while (balance < 100) {
            for (int i = 0; i < 3; i++) {
                int heads = rand() % 2 == 0;
                printf("%s: %s\n", names[i], heads ? "heads" : "tails");
                if (heads) balance += cents[i];
            }
            printf("Balance: %d cents\n", balance);
        }
        if (balance == 100) {
            printf("Exactly one dollar. You win!\n");
            won++;
        } else {
            printf("You lose. You went over by %d cents.\n", balance - 100);
            lost++;
        }
        printf("Play again (y/n)? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("Games won: %d\nGames lost: %d\n", won, lost);
    return 0;
}
