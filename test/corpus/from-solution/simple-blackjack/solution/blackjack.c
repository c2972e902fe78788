#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum result { WIN, LOSS, TIE };

static int card(void) { return rand() % 10 + 2; }

static int user_types(const char *prompt, const char *word) {
    char answer[32];
    printf("%s", prompt);
    return scanf("%31s", answer) == 1 && strcmp(answer, word) == 0;
}

static enum result play_hand(void) {
    int first = card(), second = card(), shown = card(), hidden = card();
    int player = first + second, dealer = shown + hidden;
    printf("You get %d and %d.\nYour total is %d.\n", first, second, player);
    printf("The dealer shows %d.\n", shown);
    while (player <= 21 && user_types("Hit or stay? ", "hit")) {
        int c = card();
        player += c;
        printf("You draw %d.\nYour total is %d.\n", c, player);
    }
    if (player > 21) {
        puts("You bust.");
        return LOSS;
    }
    printf("The dealer's hidden card is %d.\n", hidden);
    while (dealer <= 16) {
        int c = card();
        dealer += c;
        printf("The dealer draws %d.\n", c);
    }
    printf("The dealer's total is %d.\n", dealer);
    if (dealer > 21 || player > dealer) return WIN;
    return player == dealer ? TIE : LOSS;
}

int main(void) {
    const char *says[] = {"You win!", "The dealer wins.", "It's a tie."};
    int tally[3] = {0};
    srand(time(NULL));
    puts("Welcome to blackjack!");
    do {
        enum result r = play_hand();
        puts(says[r]);
        tally[r]++;
    } while (user_types("Another hand (y/n)? ", "y"));
    printf("Your wins: %d\nDealer wins: %d\nTies: %d\n", tally[WIN], tally[LOSS], tally[TIE]);
    puts("Thanks for playing!");
    return 0;
}
