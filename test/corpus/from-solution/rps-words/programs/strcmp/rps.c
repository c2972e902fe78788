#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char w[20], *n[] = {"rock", "paper", "scissors"};
    srand(time(NULL));
    do {
        int c = rand() % 99 / 33, p = 2;
        printf("Your choice: ");
        scanf("%19s", w);
        if (!strcmp(w, "rock")) p = 0;
        if (!strcmp(w, "paper")) p = 1;
        printf("Computer's choice: %s\n", n[c]);
        if (p == c) puts("Game drawn");
        else if (p - c == 1 || p - c == -2) puts("Wow! You have won");
        else puts("Oh! You have lost");
        printf("Play again (yes/no)? ");
        scanf("%19s", w);
    } while (!strcmp(w, "yes"));
}
