#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char *w, used[30] = "", line[20];
    int found = 0, left = 5, n = 0, turn = 0;
    srand(time(0));
    int r = rand() % 5 + 1;
    if (r == 1) w = "tree"; else if (r == 2) w = "state"; else if (r == 3) w = "rose";
    else if (r == 4) w = "test"; else w = "store";
    int len = strlen(w);
    do {
        printf("Turn %d\nSecret word: ", ++turn);
        for (int i = 0; i < len; i++) putchar(strchr(used, w[i]) ? w[i] : '*');
        printf("\nYour letter: ");
        scanf("%19s", line);
        if (strchr(used, line[0])) printf("You guessed that already!\n");
        else {
            int m = 0;
            used[n++] = line[0];
            for (int i = 0; i < len; i++) if (w[i] == line[0]) m++;
            found += m;
            if (m > 0) printf("Good, it appears %d time(s).\n", m);
            else printf("Bad guess. Remaining misses: %d\n", --left);
        }
    } while (found < len && left > 0);
    printf("%s The answer was %s.\n", found == len ? "You win!!!" : "You loose.", w);
}
