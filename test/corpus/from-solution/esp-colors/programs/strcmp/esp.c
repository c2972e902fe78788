#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void)
{
    char *col[] = {"red", "green", "blue", "orange", "yellow"};
    char word[40];
    int hits = 0;
    srand(time(NULL));
    for (int i = 0; i < 10; i++) {
        int pc = rand() % 5;
        int me = -1;
        while (me < 0) {
            printf("guess %d> ", i + 1);
            scanf("%39s", word);
            for (int j = 0; word[j]; j++) word[j] = tolower(word[j]);
            for (int j = 0; j < 5; j++)
                if (strcmp(word, col[j]) == 0) me = j;
            if (me < 0) printf("bad color\n");
        }
        printf("computer: %s\n", col[pc]);
        if (me == pc) { printf("hit\n"); hits++; }
        else printf("miss\n");
    }
    printf("%d hits\n", hits);
    if (hits >= 4) printf("maybe ESP\n");
    else printf("no ESP\n");
    return 0;
}
