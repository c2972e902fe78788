#include <stdio.h>

int main()
{
    int limit, i;
    int r = 0;
    do {
        printf("Type the limit: ");
        scanf("%d", &limit);
        if (limit < 1) printf("Invalid limit.\n");
    } while (limit < 1);

    for (i = 1; i <= limit; i++) {
        if (i % 3 == 0) {
            printf("Fizz");
            r++;
        }
        if (i % 5 == 0) {
            printf("Buzz");
            r++;
        }
        if (i % 3 != 0 && i % 5 != 0)
            printf("%d", i);
        printf("\n");
    }
    printf("%d numbers were replaced.\n", r);
    return 0;
}
