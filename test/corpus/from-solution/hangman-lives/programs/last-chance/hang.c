#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char words[6][8] = {"apple", "banana", "letter", "planet", "stone", "train"};

int main()
{
    srand(time(0));
    int k = rand() % 6, len = strlen(words[k]), found = 0, mistakes = 0, turn = 1;
    int tried[26] = {0};
    char in[20];
    while (found < len && mistakes < 6) {
        printf("\n-- Turn %d --\n\t", turn++);
        for (int i = 0; i < len; i++) printf("%c ", tried[words[k][i] - 'a'] ? words[k][i] : '_');
        printf("\nRemaining lives : %d\n", 6 - mistakes);
        if (mistakes == 5) printf("Careful, last chance!\n");
        printf("Type a letter : ");
        scanf("%19s", in);
        if (tried[in[0] - 'a']) { printf("Duplicate guess, pick another.\n"); continue; }
        tried[in[0] - 'a'] = 1;
        int before = found;
        for (int i = 0; i < len; i++) if (words[k][i] == in[0]) found++;
        if (found > before) printf("That letter is right :)\n");
        else { printf("That letter is wrong :(\n"); mistakes++; }
    }
    if (found == len) printf("\nYOU WON! \"%s\" is correct.\n", words[k]);
    else printf("\nYOU LOST! I was thinking of \"%s\".\n", words[k]);
    return 0;
}
