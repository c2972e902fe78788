#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *suit[] = {"Hearts", "Diamonds", "Clubs", "Spades"};
    const char *rank[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    int deck[52], score = 0, top = 0;
    char g;
    srand(time(NULL));
    for (int i = 0; i < 52; i++) deck[i] = i;
    for (int i = 51; i > 0; i--) {
        int j = rand() % (i + 1), t = deck[i];
        deck[i] = deck[j];
        deck[j] = t;
    }
    while (top < 10) {
        printf("Next card, r or b? ");
        if (scanf(" %c", &g) != 1) return 1;
        if (g != 'r' && g != 'b') {
            printf("'%c' is not a colour.\n", g);
            continue;
        }
        int c = deck[top++];
        printf("%s of %s - ", rank[c % 13], suit[c / 13]);
        if ((c < 26) == (g == 'r')) {
            printf("correct!\n");
            score++;
        } else printf("wrong!\n");
        printf("Score = %d\n", score);
    }
    printf("Final score = %d/10\n", score);
    return 0;
}
