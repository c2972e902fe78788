#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char *R[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
char *S[] = {"Spades","Hearts","Diamonds","Clubs"};
int deck[52], left;

int take(char *msg, int *sum, int *ace)
{
    int i = rand() % left, c = deck[i], v = c % 13 + 1;
    deck[i] = deck[--left];
    printf("%s %s of %s\n", msg, R[c % 13], S[c / 13]);
    if (v == 1) *ace = 1;
    *sum += v > 10 ? 10 : v;
    return (*ace && *sum <= 11) ? *sum + 10 : *sum;
}

int main()
{
    int wins = 0, losses = 0, ties = 0;
    char c = 'y';
    srand(time(NULL));
    printf("BLACKJACK\n");
    while (c == 'y') {
        int ps = 0, pa = 0, ds = 0, da = 0, player, dealer;
        for (left = 0; left < 52; left++) deck[left] = left;
        take("Your card:", &ps, &pa);
        player = take("Your card:", &ps, &pa);
        printf("Your points: %d\n", player);
        take("Dealer card:", &ds, &da);
        while (player < 21) {
            printf("Hit or stand? ");
            scanf(" %c", &c);
            if (c == 's') break;
            player = take("Your card:", &ps, &pa);
            printf("Your points: %d\n", player);
        }
        if (player > 21) {
            printf("Bust, dealer wins\n");
            losses++;
        } else {
            dealer = take("Dealer turns over:", &ds, &da);
            while (dealer < 17) dealer = take("Dealer card:", &ds, &da);
            printf("Dealer points: %d\n", dealer);
            if (player > dealer) { printf("You win\n"); wins++; }
            else if (player < dealer) { printf("Dealer wins\n"); losses++; }
            else { printf("Tie\n"); ties++; }
        }
        printf("Play again? ");
        scanf(" %c", &c);
    }
    printf("Wins: %d Losses: %d Ties: %d\n", wins, losses, ties);
    return 0;
}
