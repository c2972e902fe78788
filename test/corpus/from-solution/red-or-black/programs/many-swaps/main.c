#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct card { int value; int suit; };

int main() {
    struct card d[52];
    char *names[4] = {"clubs", "spades", "hearts", "diamonds"};
    char *faces[4] = {"jack", "queen", "king", "ace"};
    char in[20];
    int right = 0, wrong = 0, k = 0;
    srand((unsigned) time(0));
    for (int s = 0; s < 4; s++)
        for (int v = 2; v <= 14; v++) { d[k].value = v; d[k].suit = s; k++; }
    for (k = 0; k < 500; k++) {
        int a = rand() % 52, b = rand() % 52;
        struct card t = d[a]; d[a] = d[b]; d[b] = t;
    }
    printf("RED OR BLACK\n============\n");
    for (k = 0; k < 10; k++) {
        printf("Your guess (r = red, b = black): ");
        scanf("%19s", in);
        while (in[0] != 'r' && in[0] != 'b') {
            printf("Bad input, try again: ");
            if (scanf("%19s", in) != 1) return 1;
        }
        if (d[k].value > 10) printf("Dealer turns over the %s", faces[d[k].value - 11]);
        else printf("Dealer turns over the %d", d[k].value);
        printf(" of %s\n", names[d[k].suit]);
        if (in[0] == (d[k].suit >= 2 ? 'r' : 'b')) { right++; printf("That's right!\n"); }
        else { wrong++; printf("That's wrong.\n"); }
        printf("Score: %d (%d missed)\n\n", right, wrong);
    }
    printf("All done. You scored %d and missed %d.\n", right, wrong);
    return 0;
}
