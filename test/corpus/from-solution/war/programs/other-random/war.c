#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char *ranks[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
char *suits[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
int used[4][13];

/* picks a card that is not dealt yet, prints it and returns its rank */
int draw(char *who)
{
    int r, s;
    do {
        r = rand() % 13;
        s = rand() % 4;
    } while (used[s][r]);
    used[s][r] = 1;
    printf("%s the %s of %s.\n", who, ranks[r], suits[s]);
    return r;
}

int main(void)
{
    int n, i, p = 0, c = 0;
    srand(time(NULL));
    printf("Welcome to War!\n");
    do {
        printf("How many rounds (1-10)? ");
        if (scanf("%d", &n) != 1) return 1;
        if (n < 1 || n > 10) printf("Invalid number of rounds.\n");
    } while (n < 1 || n > 10);
    for (i = 1; i <= n; i++) {
        printf("Round %d\n", i);
        int x = draw("You draw");
        int y = draw("Computer draws");
        if (x > y) {
            p++;
            printf("You win the round.\n");
        } else if (y > x) {
            c++;
            printf("Computer wins the round.\n");
        } else {
            printf("This round is a tie.\n");
        }
        printf("Score: you %d, computer %d\n", p, c);
    }
    if (p > c) printf("You win the game!\n");
    else if (c > p) printf("Computer wins the game!\n");
    else printf("The game is a draw.\n");
    return 0;
}
