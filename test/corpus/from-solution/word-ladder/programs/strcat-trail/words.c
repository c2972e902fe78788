#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int known(char *w) { return strlen(w) == 3 && strstr("cat cot cog dog dot hat hot hog", w) != NULL; }
int main(void) {
    char cur[40], w[40], trail[100], *goal;
    int steps = 0, tries = 0;
    srand(time(NULL));
    switch (rand() % 3 + 1) {
        case 1: strcpy(cur, "cat"); goal = "dog"; break;
        case 2: strcpy(cur, "hat"); goal = "cot"; break;
        default: strcpy(cur, "dot"); goal = "hog";
    }
    strcpy(trail, cur);
    printf("Welcome! Climb from %s to %s in at most 8 tries.\n", cur, goal);
    do {
        printf("The word is now %s.\nType the next one: ", cur);
        scanf("%39s", w);
        tries++;
        for (int i = 0; w[i]; i++) w[i] = tolower(w[i]);
        if (!known(w)) printf("Sorry, that word is not on the list.\n");
        else if ((w[0] == cur[0]) + (w[1] == cur[1]) + (w[2] == cur[2]) != 2) printf("Sorry, only a one-letter change works.\n");
        else { strcpy(cur, w); strcat(trail, "-"); strcat(trail, w); steps++; }
    } while (tries < 8 && strcmp(cur, goal));
    puts(strcmp(cur, goal) ? "You ran out of tries." : "You got there!");
    printf("%s\nThat is %d steps (%d tries used).\n", trail, steps, tries);
}
