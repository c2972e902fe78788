#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char m[3][10] = {"rock", "paper", "scissors"}, in[30];
    int max, you = 0, pc = 0, i, r;
    srand(time(NULL));
    printf("First to how many wins? ");
    scanf("%d", &max);
    while (you < max || pc < max) {
        printf("Your turn: ");
        if (scanf("%29s", in) != 1) break;
        for (i = 0; i < 3 && strcmp(in, m[i]) != 0; i++);
        if (i == 3) { printf("Unknown move.\n"); continue; }
        r = rand() % 3;
        printf("Computer: %s\n", m[r]);
        if (i == r) printf("Draw.\n");
        else if (i == (r + 1) % 3) { printf("You won the round.\n"); you++; }
        else { printf("You lost the round.\n"); pc++; }
        printf("Score is %d to %d\n", you, pc);
    }
    if (you > pc) printf("You won the game!\n");
    else printf("The computer won the game!\n");
    return 0;
}
