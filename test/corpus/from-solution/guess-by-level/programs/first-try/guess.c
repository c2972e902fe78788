#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int level = 0, guess, tries = 0, r;
    srand((unsigned)time(0));
    printf("=================\n GUESS THE NUMBER\n=================\n");
    while (level < 1) {
        printf("Enter level (1 or more) : ");
        scanf("%d", &level);
    }
    r = 1 + rand() % level;
    while (1) {
        printf("Enter a number : ");
        scanf("%d", &guess);
        tries++;
        if (guess > r) printf("Too High!!\n\n");
        else if (guess < r) printf("Too Low!!\n\n");
        else break;
    }
    printf("Correct!!\n");
    if (tries == 1) printf("Wow, first try!\n");
    else printf("You needed %d guesses.\n", tries);
    return 0;
}
