#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int tokens = 3, flips = 0;
    char call;
    srand(time(NULL));
    while (tokens > 0) {
        printf("Heads, tails or quit (h/t/q)? ");
        if (scanf(" %c", &call) != 1 || call == 'q') break;
        int heads = rand() % 2;
        int won = heads == (call == 'h');
        flips++;
        tokens += won ? 1 : -1;
        printf("The coin shows %s.\n", heads ? "heads" : "tails");
        printf("You %s a token. Tokens: %d\n", won ? "win" : "lose", tokens);
    }
    printf("After %d flips you have %d tokens.\n", flips, tokens);
    return 0;
}
