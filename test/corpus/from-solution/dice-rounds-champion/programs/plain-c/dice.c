#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int roll() { return rand() % 6 + 1; }
int main() {
    int n, me = 0, pc = 0;
    srand(time(NULL));
    while (1) {
        printf("How many rounds (1-6)? ");
        scanf("%d", &n);
        if (n >= 1 && n <= 6) break;
        printf("Invalid number.\n");
    }
    for (int i = 1; i <= n; i++) {
        int x = roll();
        int y = roll();
        printf("You rolled %d\n", x);
        printf("Computer rolled %d\n", y);
        if (x == y) printf("Tie.\n");
        else if (x > y) { printf("You win the round.\n"); me++; }
        else { printf("Computer wins the round.\n"); pc++; }
    }
    printf("Your wins: %d\nComputer wins: %d\nTies: %d\n", me, pc, n - me - pc);
    if (me == pc) printf("No champion.\n");
    else if (me > pc) printf("You are the champion!\n");
    else printf("The computer is the champion!\n");
    return 0;
}
