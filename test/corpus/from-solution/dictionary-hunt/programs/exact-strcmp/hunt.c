#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void) {
    char *w[] = {"bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"}, g[32];
    srand(time(NULL));
    char *s = w[rand() % 8];
    for (int n = 1; n <= 4; n++) {
        printf("Guess %d: ", n);
        scanf("%31s", g);
        int c = strcmp(s, g), k = 0;
        if (c == 0) { printf("You found it in %d guesses!\n", n); return 0; }
        for (int i = 0; i < 4; i++) if (s[i] == g[i]) k++;
        printf("The secret comes %s %s.\nLetters in place: %d\n", c < 0 ? "before" : "after", g, k);
        if (n == 2) printf("It ends with %c.\n", s[3]);
    }
    printf("Out of guesses. The word was %s.\n", s);
    return 0;
}
