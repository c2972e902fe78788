#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>
int main() {
    char *r[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"};
    char *s[] = {"clubs", "diamonds", "hearts", "spades"};
    int chips = 3;
    char c = 'y';
    srand(time(NULL));
    while (tolower(c) == 'y') {
        int x = rand() % 52, y = rand() % 52;
        printf("you: %s of %s\ndealer: %s of %s\n", r[x % 13], s[x / 13], r[y % 13], s[y / 13]);
        if (x % 13 > y % 13) { chips++; printf("you win\n"); }
        else if (x % 13 < y % 13) { chips--; printf("you lose\n"); }
        else printf("tie\n");
        printf("chips = %d\n", chips);
        if (chips < 1) break;
        printf("again? ");
        scanf(" %c", &c);
    }
    if (chips < 1) printf("no chips left\n");
    else printf("final chips = %d\n", chips);
}
