#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
int main(void) {
    char *names[] = {"cave", "tunnel", "gate room"}, c[40];
    int room = 1, oil = 8, digs = 0, key = 0;
    srand(time(NULL));
    while (oil > 0 && room < 3) {
        printf("You are in the %s. Oil: %d\nCommand: ", names[room], oil);
        if (scanf("%39s", c) != 1) return 1;
        if (!strcasecmp(c, "west")) {
            oil--;
            if (room == 0) puts("A wall blocks the way."); else room--;
        } else if (!strcasecmp(c, "east")) {
            oil--;
            if (room == 2 && !key) puts("The gate is locked."); else room++;
        } else if (!strcasecmp(c, "dig")) {
            int luck = rand() % 2;
            oil--; digs++;
            if (luck && room == 0 && !key) { key = 1; puts("You found the key!"); }
            else puts("You find nothing.");
        } else puts("Unknown command.");
    }
    puts(room == 3 ? "You escaped!" : "Your lamp goes out.");
    printf("Digs: %d\n", digs);
    return 0;
}
