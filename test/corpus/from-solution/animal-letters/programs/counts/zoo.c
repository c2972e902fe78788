#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int reveal(const char *w, char *s, char c) {
    int n = 0;
    for (int i = 0; w[i]; i++) if (w[i] == c) { s[i] = c; n++; }
    return n;
}
int main(void) {
    const char *all[] = {"cat", "rat", "goat", "toad", "otter"};
    char s[10] = "", c;
    int strikes = 0;
    srand(time(0));
    const char *w = all[rand() % 5];
    memset(s, '.', strlen(w));
    puts("Which animal escaped from the zoo? 5 strikes and you're out.");
    do {
        printf("Clue [%s]\nWhich letter do you want? ", s);
        scanf(" %c", &c);
        int n = reveal(w, s, c);
        if (n) printf("'%c' appears %d time(s).\n", c, n);
        else printf("There is no '%c'. Strike %d!\n", c, ++strikes);
    } while (strikes < 5 && strcmp(w, s));
    if (strikes == 5) printf("You're out! The %s got away.\n", w);
    else printf("You win, you caught the %s!\n", w);
    return 0;
}
