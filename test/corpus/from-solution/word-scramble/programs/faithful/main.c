#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

int main()
{
    char list[5][7] = {"planet", "garden", "bridge", "monkey", "castle"};
    char copy[7], answer[40], yn[40] = "y";
    int score = 0, games = 0;
    int i, r, pick, tries, won;

    srand(time(0));
    printf("Welcome to Word Scramble!\n");

    while (strcmp(yn, "y") == 0 || strcmp(yn, "Y") == 0)
    {
        games++;
        pick = rand() % 5;
        strcpy(copy, list[pick]);
        for (i = 5; i >= 1; i--)
        {
            char temp = copy[i];
            r = rand() % (i + 1);
            copy[i] = copy[r];
            copy[r] = temp;
        }
        printf("Scrambled word: %s\n", copy);

        tries = 0;
        won = 0;
        while (tries < 3 && !won)
        {
            printf("Your guess: ");
            scanf("%39s", answer);
            for (i = 0; answer[i] != '\0'; i++)
                answer[i] = tolower(answer[i]);
            tries++;
            if (strcmp(answer, list[pick]) == 0)
            {
                won = 1;
                score += 4 - tries;
                printf("Correct! Points won: %d\n", 4 - tries);
            }
            else if (tries < 3)
                printf("Wrong. Tries left: %d\n", 3 - tries);
            else
                printf("Out of tries. The word was %s.\n", list[pick]);
        }
        printf("Play again (y/n)? ");
        if (scanf("%39s", yn) != 1)
            break;
    }
    printf("Total points: %d\nRounds played: %d\n", score, games);
    printf("Thanks for playing!\n");
    return 0;
}
