#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>
int main() {
    int n = 0, ok = 0, f;
    char g, a;
    srand(time(0));
    do {
        printf("h or t: ");
        scanf(" %c", &g);
        g = tolower(g);
        f = rand() % 2;
        n++;
        puts(f ? "heads" : "tails");
        if (g == (f ? 'h' : 't')) { puts("right"); ok++; }
        else puts("wrong");
        printf("again? ");
        scanf(" %c", &a);
    } while (a == 'y');
    printf("%d flips, %d right\n", n, ok);
    return 0;
}
