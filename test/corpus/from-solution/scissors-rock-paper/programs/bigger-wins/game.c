#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    char names[3][10] = {"scissors", "rock", "paper"};
    int user, comp, uw = 0, cw = 0;
    srand(time(NULL));
    while (uw < 3 && cw < 3)
    {
        printf("Enter 0 for scissors, 1 for rock, 2 for paper: ");
        scanf("%d", &user);
        if (user < 0 || user > 2)
        {
            printf("Not a valid choice.\n");
            continue;
        }
        comp = rand() % 3;
        printf("The computer is %s. You are %s.\n", names[comp], names[user]);
        if (user == comp)
            printf("It is a draw.\n");
        else if (user > comp)
        {
            printf("You won.\n");
            uw++;
        }
        else
        {
            printf("You lost.\n");
            cw++;
        }
        printf("Score: you %d, computer %d\n", uw, cw);
    }
    if (uw == 3) printf("You are the winner of the match!\n");
    else printf("The computer is the winner of the match!\n");
    return 0;
}
