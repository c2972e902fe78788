#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int length, tortoise = 0, hare = 0, steps = 0;
    srand(time(NULL));
    printf("Track length: ");
    if (scanf("%d", &length) != 1) return 1;
    while (tortoise < length && hare < length) {
        const char *action = "naps";
        tortoise += rand() % 2 + 1;
        int die = rand() % 6 + 1;
        if (die == 3) { action = "slips"; hare = hare > 2 ? hare - 2 : 0; }
        else if (die > 3) { action = "hops"; hare += 4; }
        printf("Step %d: tortoise %d, hare %d (%s)\n", ++steps, tortoise, hare, action);
    }
    if (tortoise >= length && hare >= length) printf("It's a tie!\n");
    else if (hare >= length) printf("The hare wins!\n");
    else printf("The tortoise wins!\n");
    printf("Steps: %d\n", steps);
    return 0;
}
