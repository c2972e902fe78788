#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int mine = 4, rounds = 0;
    char choice;
    srand(time(NULL));
    while (mine > 0 && mine < 8) {
        printf("Heads, tails or quit (H/T/Q)? ");
        if (scanf(" %c", &choice) != 1) return 1;
        choice = toupper(choice);
        if (choice == 'Q') break;
        if (choice != 'H' && choice != 'T') {
            puts("Invalid choice.");
            continue;
        }
        int heads = rand() % 2;
        rounds++;
        printf("The coin shows %s.\n", heads ? "heads" : "tails");
        if (heads == (choice == 'H')) {
            mine++;
            puts("You win a penny.");
        } else {
            mine--;
            puts("You lose a penny.");
        }
        printf("You: %d Computer: %d\n", mine, 8 - mine);
    }
    printf("Rounds played: %d\n", rounds);
    puts(mine > 4 ? "You win the game." : mine < 4 ? "The computer wins the game." : "The game is a draw.");
    return 0;
}
