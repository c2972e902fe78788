#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char *pick(void)
{
    switch (rand() % 8 + 1)
    {
        case 1: return "brick";
        case 2: return "cloud";
        case 3: return "crane";
        case 4: return "house";
        case 5: return "lemon";
        case 6: return "plant";
        case 7: return "storm";
        default: return "tiger";
    }
}

int main(void)
{
    srand(time(0));
    char *choice = pick();
    char guess[30];
    printf("This is LINGO\nYou have 5 tries to guess the 5-letter word I'm thinking of\n");
    for (int n = 1; n < 6; n++)
    {
        do
        {
            printf("Input a 5-letter word: ");
            scanf("%29s", guess);
            if (strlen(guess) != 5) printf("That isn't 5 letters.\n");
        }
        while (strlen(guess) != 5);

        if (!strcmp(guess, choice))
        {
            if (n == 1) printf("WOW! You won with just 1 guess!\n");
            else printf("You won with %i guesses!\n", n);
            exit(0);
        }
        printf("Guess %i: %s => ", n, guess);
        for (int i = 0; i < 5; i++)
            printf("%c", guess[i] == choice[i] ? 'G' : strchr(choice, guess[i]) != NULL ? 'Y' : '-');
        printf("\n");
    }
    printf("You lost! The target word was %s\n", choice);
}
