#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* a number from 0 to n-1 */
int below(int n) {
    return (int)(rand() / (RAND_MAX + 1.0) * n);
}

int main(void) {
    const char *options[] = {"planet", "garden", "bridge", "monkey", "castle"};
    int sum = 0, played = 0, going = 1;
    char line[50];

    srand((unsigned int)time(NULL));
    printf("Welcome to Word Scramble!\n");
    while (going) {
        const char *target = options[below(5)];
        char bag[10];
        int attempt;

        /* pull letters out of a bag until it is empty */
        strcpy(bag, target);
        printf("Scrambled word: ");
        while (bag[0] != '\0') {
            int at = below(strlen(bag));
            putchar(bag[at]);
            for (; bag[at] != '\0'; at++) bag[at] = bag[at + 1];
        }
        printf("\n");

        for (attempt = 0; attempt < 3; attempt++) {
            printf("Your guess: ");
            if (scanf("%49s", line) != 1) return 1;
            for (int c = 0; line[c]; c++) line[c] = tolower(line[c]);
            if (!strcmp(line, target)) break;
            if (attempt != 2) printf("Wrong. Tries left: %d\n", 2 - attempt);
        }
        if (attempt == 3) {
            printf("Out of tries. The word was %s.\n", target);
        } else {
            printf("Correct! Points won: %d\n", 3 - attempt);
            sum = sum + 3 - attempt;
        }
        played++;
        printf("Play again (y/n)? ");
        if (scanf("%49s", line) != 1) return 1;
        going = strlen(line) == 1 && tolower(line[0]) == 'y';
    }
    printf("Total points: %d\n", sum);
    printf("Rounds played: %d\n", played);
    printf("Thanks for playing!\n");
    return 0;
}
