#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int c, total = 0;
    char a = 'y';
    srand(time(0));
    printf("You are in a land of dragons.\n");
    while (a == 'y') {
        printf("Which cave (1 or 2)? ");
        scanf("%d", &c);
        if (c != 1 && c != 2) { printf("There is no such cave.\n"); continue; }
        if (c == rand() % 2 + 1) {
            int g = rand() % 50 + 10;
            total += g;
            printf("The dragon is friendly and gives you %d gold coins!\n", g);
        } else printf("The dragon is angry and chases you away!\n");
        printf("Play again (y/n)? ");
        scanf(" %c", &a);
    }
    printf("Total gold: %d\nFarewell!\n", total);
    return 0;
}
