#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int max = 0;
    printf("Max number (1-100) > ");
    scanf("%d", &max);
    while (max < 1) {
        printf("Out of range!\n");
        printf("Max number (1-100) > ");
        scanf("%d", &max);
    }
    printf("----------\n");
    for (int k = 1; k <= max; ++k) {
        if (!(k % 15))     printf("%8s\n", "FizzBuzz");
        else if (!(k % 3)) printf("%8s\n", "Fizz");
        else if (!(k % 5)) printf("%8s\n", "Buzz");
        else printf("%8d\n", k);
    }
    printf("----------\n");
    // take off the 15s or they count twice
    printf("Replaced: %d\n", max/3 + max/5 - max/15);
    return 0;
}
