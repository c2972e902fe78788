#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *names[] = {"", "rock", "paper", "scissors"};
    int you = 0, computer = 0, pick;
    srand(time(NULL));
    while (you < 2 && computer < 2) {
        printf("Enter rock (1), paper (2) or scissors (3): ");
        if (scanf("%d", &pick) != 1) return 1;
        if (pick < 1 || pick > 3) { puts("Invalid choice."); continue; }
        int other = rand() % 3 + 1;
        printf("Computer chose %s\n", names[other]);
        if (pick == other) puts("Tie.");
        else if (pick == other % 3 + 1) { puts("You win the round."); you++; }
        else { puts("Computer wins the round."); computer++; }
        printf("Score: you %d, computer %d\n", you, computer);
    }
    puts(you == 2 ? "You win the match!" : "Computer wins the match!");
    return 0;
}
