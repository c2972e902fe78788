#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
int main() {
    char word[10], guess[40], clue[10], ch = 'y';
    int total = 0, pts, i, j;
    srand(time(NULL));
    printf("WORD GUESSER v1.0\n");
    while (tolower(ch) == 'y') {
        switch (rand() % 6 + 1) {
            case 1: strcpy(word, "candle"); break;
            case 2: strcpy(word, "camera"); break;
            case 3: strcpy(word, "castle"); break;
            case 4: strcpy(word, "market"); break;
            case 5: strcpy(word, "marble"); break;
            default: strcpy(word, "magnet");
        }
        strcpy(clue, "------");
        for (i = 0, pts = 30; pts > 0; i++, pts -= 10) {
            clue[i] = word[i];
            printf("\nThe clue is %s\nFor %d points, type the word\n", clue, pts);
            scanf("%39s", guess);
            for (j = 0; guess[j]; j++) guess[j] = tolower(guess[j]);
            if (!strcmp(guess, word)) { printf("Thats it! You get %d points\n", pts); break; }
            printf("Thats not it\n");
        }
        if (pts == 0) printf("You failed, the word was %s\n", word);
        total += pts;
        printf("Total is %d\nDo another? y or n\n", total);
        scanf(" %c", &ch);
    }
    printf("Your final total is %d. Bye\n", total);
}
