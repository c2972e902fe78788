#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int u = 0, c = 0, p, k;
    srand(time(NULL));
    for (int i = 0; i < 3; i++) {
        k = rand() % 3 + 1;
        printf("Enter 1 for rock, 2 for paper, 3 for scissors: ");
        scanf("%d", &p);
        printf("The computer chose %s.\n", k == 1 ? "rock" : k == 2 ? "paper" : "scissors");
        if (p == k) puts("The round is a tie.");
        else if (p - k == 1 || p - k == -2) { puts("You win the round."); u++; }
        else { puts("The computer wins the round."); c++; }
    }
    printf("You: %d, Computer: %d\n", u, c);
    if (u > c) puts("You win the match!");
    else if (u < c) puts("The computer wins the match!");
    else puts("The match is a draw.");
    return 0;
}
