#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int beats(const char *a, const char *b) {
    return (!strcmp(a, "rock") && !strcmp(b, "scissors")) || (!strcmp(a, "paper") && !strcmp(b, "rock")) || (!strcmp(a, "scissors") && !strcmp(b, "paper"));
}

int main(void) {
    int rounds, won = 0, lost = 0;
    char you[32];
    srand(time(NULL));
    printf("Please enter the number of rounds: ");
    scanf("%d", &rounds);
    for (int i = 0; i < rounds; i++) {
        int n = rand() % 99;
        const char *pc = n < 33 ? "rock" : n < 66 ? "paper" : "scissors";
        printf("Choose your weapon: ");
        scanf("%31s", you);
        printf("The computer has choosen %s\n", pc);
        if (beats(you, pc)) { printf("Wow! You have won!\n"); won++; }
        else if (beats(pc, you)) { printf("Oh no! You have lost!\n"); lost++; }
        else printf("Its a draw!\n");
    }
    printf("\nWins\tLosses\tTies\n%d\t%d\t%d\n", won, lost, rounds - won - lost);
    return 0;
}
