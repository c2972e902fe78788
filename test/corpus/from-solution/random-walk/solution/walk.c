#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int length, steps = 0;
    srand(time(NULL));
    printf("Random Walk\n");
    for (;;) {
        printf("Bridge length: ");
        if (scanf("%d", &length) != 1) return 1;
        if (length >= 3 && length <= 9 && length % 2 == 1) break;
        printf("The length must be odd and from 3 to 9.\n");
    }
    int position = (length + 1) / 2;
    printf("Start at position %d\n", position);
    while (position >= 1 && position <= length) {
        position += rand() % 2 ? 1 : -1;
        steps++;
        printf("Position: %d\n", position);
    }
    printf("The walker left the bridge on the %s.\n", position == 0 ? "left" : "right");
    printf("Steps taken: %d\n", steps);
    return 0;
}
