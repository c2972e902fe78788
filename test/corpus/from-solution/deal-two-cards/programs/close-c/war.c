#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char *rank[] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
    char *suit[] = {"Clubs","Diamonds","Hearts","Spades"};
    int n, w = 0, l = 0, t = 0;
    srand(time(NULL));
    do {
        printf("How many rounds? ");
        scanf("%d", &n);
        if (n < 1)
            printf("You must play at least 1 round.\n");
    } while (n < 1);
    for (int i = 0; i < n; i++) {
        int r1 = rand() % 13;
        int r2 = rand() % 13;
        int s1 = rand() % 4;
        int s2 = rand() % 4;
        printf("\nRound %d\n", i + 1);
        printf("Your card: %s of %s\n", rank[r1], suit[s1]);
        printf("Computer's card: %s of %s\n", rank[r2], suit[s2]);
        if (r1 > r2) { printf("You win the round.\n"); w++; }
        else if (r2 > r1) { printf("Computer wins the round.\n"); l++; }
        else { printf("This one is a tie.\n"); t++; }
    }
    printf("\nYour wins: %d\nComputer wins: %d\nTies: %d\n", w, l, t);
    if (w > l) printf("You win the game!\n");
    else if (l > w) printf("Computer wins the game!\n");
    else printf("The game is a draw.\n");
    return 0;
}
