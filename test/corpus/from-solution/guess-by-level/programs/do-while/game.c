#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int n, g;
    srand(time(NULL));
    do {
        printf("Level: ");
        scanf("%d", &n);
        if (n <= 0) printf("Level must be positive.\n");
    } while (n <= 0);
    int num = rand() % n + 1;
    do {
        printf("Guess: ");
        scanf("%d", &g);
        if (g > num) printf("Too large\n");
        if (g < num) printf("Too small\n");
    } while (g != num);
    printf("Just Right!\n");
    return 0;
}
