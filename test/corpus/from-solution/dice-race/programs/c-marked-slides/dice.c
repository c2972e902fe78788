#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int jump[31];
int main() {
    char names[2][40] = {"", "Computer"};
    int pos[2] = {0, 0}, round = 0, win = -1;
    jump[9] = 4; jump[17] = 10; jump[26] = 15;
    srand((unsigned)time(0));
    puts("DICE RACE  (< marks a slide)");
    puts("Please type your first name.");
    fgets(names[0], 40, stdin);
    names[0][strcspn(names[0], "\n")] = 0;
    while (win < 0) {
        printf("Round %d. Press return.\n", ++round);
        getchar();
        for (int k = 0; k < 2 && win < 0; k++) {
            int d = 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
            pos[k] += d;
            if (pos[k] >= 30) { pos[k] = 30; win = k; }
            printf("%s rolled a %d\n", names[k], d);
            if (jump[pos[k]]) {
                printf("Wheee! Slide from %d to %d\n", pos[k], jump[pos[k]]);
                pos[k] = jump[pos[k]];
            }
            printf("Now at %d (%d to go)\n", pos[k], 30 - pos[k]);
        }
        for (int k = 0; k < 2; k++) {
            for (int i = 1; i <= 30; i++) putchar(i == pos[k] ? "PC"[k] : jump[i] ? '<' : '.');
            putchar('\n');
        }
    }
    printf("After %d rounds the winner is... %s!\n", round, names[win]);
}
