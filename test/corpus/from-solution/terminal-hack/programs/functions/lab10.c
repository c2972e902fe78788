#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#define COUNT 8
const char words[COUNT][6] = {"CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE"};

int lookup(const char *s) {
    for (int i = 0; i < COUNT; i++) if (strcasecmp(s, words[i]) == 0) return i;
    return -1;
}
int compare(int a, int b) {
    int same = 0;
    for (int i = 0; i < 5; i++) if (words[a][i] == words[b][i]) same++;
    return same;
}
int main() {
    char buf[64];
    int attempts = 4;
    srand(time(NULL));
    int secret = (int) (rand() / (RAND_MAX + 1.0) * COUNT);
    printf("PASSWORD RECOVERY\n=================\n");
    for (int i = 0; i < COUNT; i++) printf("%s%c", words[i], i % 2 ? '\n' : '\t');
    do {
        printf("\nThere are %d attempts left. Enter your guess: ", attempts);
        if (scanf("%63s", buf) != 1) return 0;
        int k = lookup(buf);
        if (k < 0) printf("Invalid entry, it is not in the word list.\n");
        else if (k == secret) { printf("Password accepted. Logging in...\n"); return 0; }
        else { printf("Likeness is %d, so access is denied.\n", compare(k, secret)); attempts--; }
    } while (attempts > 0);
    printf("The password was %s. This terminal has been locked.\n", words[secret]);
    return 0;
}
