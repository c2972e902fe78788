#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int t = 3, f = 0;
    char s[9];
    srand(time(0));
    for (; t; f++) {
        printf("h/t/q: ");
        scanf("%8s", s);
        if (s[0] == 'q') break;
        char *c = rand() % 100 < 50 ? "heads" : "tails";
        if (c[0] == s[0]) printf("%s - right, tokens=%d\n", c, ++t);
        else printf("%s - wrong, tokens=%d\n", c, --t);
    }
    printf("flips=%d tokens=%d\n", f, t);
    return 0;
}
