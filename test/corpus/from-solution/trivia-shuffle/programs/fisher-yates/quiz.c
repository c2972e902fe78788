#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *q[5] = {"Which planet is the largest?\nA Mars\nB Jupiter\nC Venus\nD Saturn",
                  "What is the capital of Canada?\nA Toronto\nB Vancouver\nC Ottawa\nD Montreal",
                  "How many bits are in a byte?\nA 8\nB 4\nC 16\nD 2",
                  "Which ocean is the deepest?\nA Atlantic\nB Indian\nC Arctic\nD Pacific",
                  "Which metal has the symbol Fe?\nA Lead\nB Iron\nC Gold\nD Tin"};
    char key[] = "BCADB", c;
    int order[5] = {0, 1, 2, 3, 4}, s = 0;
    srand(time(NULL));
    for (int i = 4; i > 0; i--) {
        int j = rand() % (i + 1), t = order[i];
        order[i] = order[j];
        order[j] = t;
    }
    for (int i = 0; i < 5; i++) {
        printf("%s\nanswer: ", q[order[i]]);
        scanf(" %c", &c);
        if (toupper(c) == key[order[i]]) { printf("right\n"); s++; }
        else printf("wrong, it's %c\n", key[order[i]]);
    }
    printf("score: %d/5\n", s);
    return 0;
}
