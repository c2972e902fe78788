#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char w[8][5] = {"bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"};
int main() {
    char g[20];
    srand(time(NULL));
    int k = rand() % 8, n;
    for (n = 1; n < 5; n++) {
        int m = 0;
        printf("word? ");
        scanf("%19s", g);
        for (int i = 0; i < 4; i++) m += g[i] == w[k][i];
        if (m == 4) break;
        printf("secret is %s, %d in place\n", strcmp(w[k], g) > 0 ? "after" : "before", m);
        if (n == 2) printf("last letter %c\n", w[k][3]);
    }
    if (n < 5) printf("got it in %d\n", n);
    else printf("lost, word: %s\n", w[k]);
}
