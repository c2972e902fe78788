#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define CARD (rand() % (11 - 2 + 1) + 2)
int main(void) {
    int you = 0, house = 0, even = 0;
    char buf[20] = "y";
    srand(time(0));
    while (strcmp(buf, "n") != 0) {
        int a = CARD, b = CARD, x = CARD, y = CARD, sum = a + b, ds = x + y;
        printf("Shuffling...\nYou were delt %d and %d. I am showing %d.\n", a, b, y);
        while (sum <= 21) {
            printf("You have %d. hit or stay? ", sum);
            scanf("%19s", buf);
            if (strcmp(buf, "hit")) break;
            a = CARD;
            sum += a;
            printf("Here is a %d.\n", a);
        }
        if (sum > 21) { printf("You have %d, thats a bust. You loose.\n", sum); house++; }
        else {
            printf("My other card is %d.\n", x);
            for (; ds <= 16; ds += a) { a = CARD; printf("I take a %d.\n", a); }
            if (ds > 21) { printf("I bust with %d. You win!\n", ds); you++; }
            else if (sum > ds) { printf("You win, %d to %d!\n", sum, ds); you++; }
            else if (sum < ds) { printf("You loose, %d to %d.\n", sum, ds); house++; }
            else { printf("We tie at %d.\n", ds); even++; }
        }
        printf("One more? ");
        scanf("%19s", buf);
    }
    printf("Dealer: %d\nYou: %d\nTies: %d\n", house, you, even);
    return 0;
}
