#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int amt = 100, bet, toss;
    char c;
    srand(time(NULL));
    while (amt > 0) {
        printf("\nAmount in purse : %d\nEnter bet amount : ", amt);
        scanf("%d", &bet);
        if (bet == 0) { printf("Final amount : %d\n", amt); return 0; }
        if (bet < 0 || bet > amt) { printf("Not a valid bet!!\n"); continue; }
        toss = rand() % 2;
        printf("Coin is in the air, call h or t : ");
        scanf(" %c", &c);
        printf("It is %s\n", toss ? "Head" : "Tail");
        if (toss == (c == 'h')) { printf("You won the toss\n"); amt += bet; }
        else { printf("You lost the toss\n"); amt -= bet; }
    }
    printf("No money left. GAME OVER\n");
    return 0;
}
