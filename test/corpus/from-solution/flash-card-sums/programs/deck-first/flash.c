#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    char *happy[4] = {"Super!", "Very good!", "Right on!", "Brilliant!"};
    char *sad[4] = {"No, try again.", "Wrong, once more.", "Dont give up.", "No, keep trying."};
    int left[5], right[5];
    int n, i, reply, first = 0, bad = 0;
    srand(time(0));
    do {
        printf("Size of the deck (1 to 5): ");
        scanf("%d", &n);
    } while (n < 1 || n > 5);
    printf("Making your cards...\n");
    for (i = 0; i < n; i++) {
        left[i] = rand() % 9 + 1;
        right[i] = rand() % 9 + 1;
    }
    for (i = 0; i < n; i++) {
        int t = 0;
        while (1) {
            printf("[Card %d] %d + %d = ? ", i + 1, left[i], right[i]);
            scanf("%d", &reply);
            if (reply == left[i] + right[i]) break;
            printf("   %s\n", sad[rand() % 4]);
            t++;
        }
        printf("   %s\n", happy[rand() % 4]);
        if (t == 0) first++;
        bad = bad + t;
    }
    printf("Deck finished.\n%d of %d cards right first time\n%d wrong answer(s) in total\n", first, n, bad);
    return 0;
}
