#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }
int main(void) {
    int track, tor = 0, har = 0, count = 0, naps = 0;
    srand(time(NULL));
    printf("Please enter the track lenght: ");
    scanf("%d", &track);
    printf("Both animals start at 0. Ready, set, go!\n");
    for (;;) {
        int roll = between(1, 6);
        count++;
        tor += between(1, 2);
        printf("[%02d] ", count);
        if (roll > 3) { har += 4; printf("Hare hops!  "); }
        else if (roll < 3) { naps++; printf("Hare sleeps."); }
        else { har = har >= 2 ? har - 2 : 0; printf("Hare slips! "); }
        printf(" Tortoise %d/%d  Hare %d/%d\n", tor, track, har, track);
        if (tor >= track || har >= track) break;
    }
    printf("Finished in %d steps. The hare took %d naps.\n", count, naps);
    if (tor < track) printf("Hare wins the race\n");
    else if (har < track) printf("Tortoise wins the race\n");
    else printf("The race is a draw\n");
    return 0;
}
