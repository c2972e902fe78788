#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char *m[] = {"rock", "paper", "scissors", "lizard", "spock"};
    int win[5][5] = {{0,0,1,1,0}, {1,0,0,0,1}, {0,1,0,1,0}, {0,1,0,0,1}, {1,0,1,0,0}};
    char s[32], again = 'y';
    int w = 0, l = 0, t = 0;
    srand(time(0));
    while (again == 'y') {
        int p = -1;
        printf("Your move: ");
        scanf("%31s", s);
        for (int i = 0; i < 5; i++) if (!strcmp(s, m[i])) p = i;
        if (p < 0) { puts("That is not a move."); continue; }
        int c = rand() % 4;
        printf("Computer plays %s.\n", m[c]);
        if (p == c) { puts("It is a tie."); t++; }
        else if (win[p][c]) { puts("You win!"); w++; }
        else { puts("You lose."); l++; }
        printf("Wins: %d, losses: %d, ties: %d\nPlay again (y/n)? ", w, l, t);
        scanf(" %c", &again);
    }
    puts("Thanks for playing!");
    return 0;
}
