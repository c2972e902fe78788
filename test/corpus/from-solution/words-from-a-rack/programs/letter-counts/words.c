#include <stdio.h>
#include <string.h>
#include <ctype.h>
int canMake(char *w) {
    int have[256] = {0};
    for (char *p = "PAINTERS"; *p; p++) have[(int) *p]++;
    for (; *w; w++) if (--have[(unsigned char) *w] < 0) return 0;
    return 1;
}
int main() {
    char list[5][80], w[80];
    int found = 0, score = 0;
    printf("Welcome to Word Rack!\nTodays rack is PAINTERS\n\n");
    do {
        printf("Guess a word (done to quit): ");
        if (scanf("%79s", w) != 1) break;
        for (int i = 0; w[i]; i++) w[i] = toupper(w[i]);
        if (strcmp(w, "DONE") == 0) break;
        int i = 0, n = strlen(w);
        while (i < found && strcmp(list[i], w) != 0) i++;
        if (n < 3) printf("Rejected, it is too short.\n");
        else if (!canMake(w)) printf("Rejected, wrong letters.\n");
        else if (i < found) printf("Rejected, you used it already.\n");
        else {
            int p = n < 6 ? n : n + 5;
            strcpy(list[found], w);
            found++;
            score += p;
            printf("Accepted for %d points. %d more to go.\n", p, 5 - found);
        }
    } while (found < 5);
    printf("\nYou finished with %d word(s) and %d points.\nThanks for playing!\n", found, score);
}
