#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
char *D[] = {"cat", "cot", "cog", "dog", "dot", "hat", "hot", "hog"};
int main() {
    int S[] = {0, 5, 4}, G[] = {3, 1, 7}, path[10], n = 0;
    char w[40];
    srand(time(0));
    int p = rand() % 3;
    path[0] = S[p];
    printf("start: %s  goal: %s\n", D[S[p]], D[G[p]]);
    for (int t = 0; t < 8 && path[n] != G[p]; t++) {
        printf("%s > ", D[path[n]]);
        scanf("%39s", w);
        int k = 0, diff = 0;
        while (k < 8 && strcasecmp(w, D[k])) k++;
        if (k == 8) { puts("unknown word"); continue; }
        for (int i = 0; i < 3; i++) diff += D[k][i] != D[path[n]][i];
        if (diff == 1) path[++n] = k;
        else puts("must differ by one letter");
    }
    puts(path[n] == G[p] ? "you win" : "you lose");
    for (int i = 0; i <= n; i++) printf("%s ", D[path[i]]);
    printf("\n%d steps\n", n);
}
