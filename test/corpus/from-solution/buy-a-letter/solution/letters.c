#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    const char *words[] = {"apple", "lemon", "melon", "peach", "banana"};
    srand(time(NULL));
    const char *word = words[rand() % 5];
    int bought[256] = {0}, coins = 10, hidden = strlen(word);
    char entry[64];
    while (hidden > 0 && coins > 0) {
        printf("Word:");
        for (const char *p = word; *p; p++) printf(" %c", bought[(int)*p] ? *p : '_');
        printf("\nCoins: %d\nLetter or word: ", coins);
        if (scanf("%63s", entry) != 1) return 1;
        unsigned char letter = entry[0];
        if (strcmp(entry, word) == 0) hidden = 0;
        else if (entry[1]) { puts("Wrong word."); coins -= 3; }
        else if (bought[letter]) puts("Already bought.");
        else {
            int copies = 0;
            bought[letter] = 1;
            coins -= strchr("aeiou", letter) ? 2 : 1;
            for (const char *p = word; *p; p++) copies += *p == letter;
            hidden -= copies;
            if (copies) printf("Found %d\n", copies);
            else puts("Not in the word.");
        }
        if (coins < 0) coins = 0;
    }
    if (hidden == 0) printf("You win with %d coins!\n", coins);
    else puts("Out of coins.");
    printf("The word was %s.\n", word);
    return 0;
}
