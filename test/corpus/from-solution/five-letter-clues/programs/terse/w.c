#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    const char *list[] = {"crane", "plant", "shore", "brick", "mound", "least"};
    char in[64];
    srand((unsigned) time(NULL));
    const char *s = list[rand() % 6];
    for (int n = 1; n <= 4; n++) {
        printf("guess: ");
        scanf("%63s", in);
        if (strlen(in) != 5) { puts("wrong length"); n--; continue; }
        char out[] = "-----";
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++)
                if (in[i] == s[j]) out[i] = 'Y';
            if (in[i] == s[i]) out[i] = 'G';
        }
        puts(out);
        if (!strcmp(out, "GGGGG")) { printf("win, %d guesses\n", n); return 0; }
    }
    printf("lose (%s)\n", s);
    return 0;
}
