#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    char sym[6][10] = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};
    int bal = 50, bet, pay, bets = 0, pays = 0, r[3], i;
    char c = 'y';
    srand(time(NULL));
    printf("--- SLOTS ---\nBalance = $%d\n", bal);
    while (c == 'y')
    {
        printf("Your bet? ");
        scanf("%d", &bet);
        if (bet < 0 || bet > bal)
        {
            printf("Bet not accepted\n");
            continue;
        }
        for (i = 0; i < 3; i++)
        {
            r[i] = rand() % 5;
            printf("%s ", sym[r[i]]);
        }
        if (r[0] == r[1] || r[1] == r[2] || r[0] == r[2])
            pay = bet * 2;
        else if (r[0] == r[1] && r[1] == r[2])
            pay = bet * 10;
        else
            pay = 0;
        bal = bal - bet + pay;
        bets += bet;
        pays += pay;
        printf("\nPayout = $%d\nBalance = $%d\n", pay, bal);
        if (bal == 0)
        {
            printf("Out of cash\n");
            break;
        }
        printf("Again (y/n)? ");
        scanf(" %c", &c);
    }
    printf("Total bet = $%d\nTotal won = $%d\n", bets, pays);
    return 0;
}
