#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int reveal(const char word[], char mask[], char g)
{
    int n = 0;
    for (int i = 0; word[i] != '\0'; i++)
        if (word[i] == g) { mask[i] = g; n++; }
    return n;
}

int main(void)
{
    char words[6][8] = {"apple", "letter", "parrot", "pasta", "street", "teapot"};
    char mask[8] = "", used[64] = "", line[32];
    int lives = 6, nused = 0, turn = 1;
    srand((unsigned) time(NULL));
    int k = rand() % 6;
    int left = strlen(words[k]);
    for (int i = 0; i < left; i++) mask[i] = '_';

    while (left > 0 && lives > 0) {
        printf("\nTurn %d\nSecret word : ", turn++);
        for (int i = 0; mask[i]; i++) printf("%c ", mask[i]);
        printf("\nLives       : %d\n", lives);
        printf("Type one letter and press enter: ");
        if (fgets(line, sizeof line, stdin) == NULL) return 1;
        char g = line[0];
        if (g >= 'A' && g <= 'Z') g += 32;
        if (strchr(used, g)) {
            printf("Repeated letter, this does not count.\n");
            continue;
        }
        used[nused++] = g;
        int n = reveal(words[k], mask, g);
        left -= n;
        if (n) printf("The letter %c is in the word %d time(s).\n", g, n);
        else { printf("The letter %c is not in the word.\n", g); lives--; }
    }
    if (left == 0) printf("\nYou win with %d lives to spare. Word: %s\n", lives, words[k]);
    else printf("\nNo more lives, you lose. Word: %s\n", words[k]);
    return 0;
}
