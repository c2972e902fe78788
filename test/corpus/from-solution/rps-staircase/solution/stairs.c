#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    const char *names[] = {"rock", "paper", "scissors"}, *keys = "rps";
    const int climb[] = {1, 3, 2};
    int you = 0, computer = 0;
    srand(time(NULL));
    while (you < 6 && computer < 6) {
        char c;
        printf("Your throw (r/p/s): ");
        if (scanf(" %c", &c) != 1) return 1;
        const char *at = strchr(keys, tolower(c));
        if (!at) { puts("Invalid throw."); continue; }
        int mine = at - keys, its = rand() % 3;
        printf("Computer throws %s.\n", names[its]);
        if (mine == its) puts("Tie.");
        else if (mine == (its + 1) % 3) { you += climb[mine]; printf("You climb %d.\n", climb[mine]); }
        else { computer += climb[its]; printf("Computer climbs %d.\n", climb[its]); }
        printf("Steps: you %d, computer %d\n", you, computer);
    }
    puts(you >= 6 ? "You reach the top!" : "The computer reaches the top!");
    return 0;
}
