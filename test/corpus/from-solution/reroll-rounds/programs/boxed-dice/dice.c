#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int throwDice(void)
{
    int a = rand() % 6 + 1, b = rand() % 6 + 1;
    printf("+---+ +---+\n| %d | | %d |\n+---+ +---+\n", a, b);
    printf("Total: %d\n", a + b);
    return a + b;
}
int main(void)
{
    int n, i, me, pc, meW = 0, pcW = 0;
    char c;
    srand(time(NULL));
    printf("Number of rounds: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        printf("\nYour turn\n");
        me = throwDice();
        printf("Throw again (y/n): ");
        scanf(" %c", &c);
        if (c == 'y') me = throwDice();
        printf("Computer's turn\n");
        pc = throwDice();
        if (me > pc) { printf(">> You win this round\n"); meW++; }
        else if (me < pc) { printf(">> Computer wins this round\n"); pcW++; }
        else printf(">> Tie\n");
    }
    printf("\nFINAL SCORE\nYou %d\nComputer %d\n", meW, pcW);
    if (meW > pcW) printf("Congratulations you won!\n");
    else if (meW < pcW) printf("Sorry, the computer won.\n");
    else printf("Draw.\n");
    return 0;
}
