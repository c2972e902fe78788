#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char name[50];
    int n, g, i;
    srand(time(NULL));
    n = rand() % 20 + 1;
    printf("name? ");
    scanf("%49s", name);
    printf("hi %s\n", name);
    for (i = 0; i < 6; i++) {
        printf("guess? ");
        scanf("%d", &g);
        if (g == n) {
            printf("correct %s! guesses: %d\n", name, i + 1);
            return 0;
        }
        if (g > n) printf("too high\n");
        else printf("too low\n");
    }
    printf("the number was %d\n", n);
    return 0;
}
