#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int heads = 0, tails = 0, correct = 0;
    char call, more = 'y';
    srand(time(NULL));
    printf("COIN TOSS SIMULATOR\n\n");
    while (more == 'y' || more == 'Y') {
        printf("Call it in the air (H/T): ");
        scanf(" %c", &call);
        if (rand() % 100 + 1 <= 50) {
            heads++;
            printf("Result: Heads\n");
            if (call == 'h' || call == 'H') { correct++; printf("Your call was right.\n"); }
            else printf("Your call was not right.\n");
        } else {
            tails++;
            printf("Result: Tails\n");
            if (call == 't' || call == 'T') { correct++; printf("Your call was right.\n"); }
            else printf("Your call was not right.\n");
        }
        printf("Do you want to continue (y/n)? ");
        scanf(" %c", &more);
    }
    printf("Tosses: %d (%d heads, %d tails)\nCorrect calls: %d\n", heads + tails, heads, tails, correct);
    return 0;
}
