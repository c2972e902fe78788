#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    srand(time(0));
    for (int t = 1; t <= 7; t++) {
        int g, n = rand() % 50 + 1;
        printf("Try %d: ", t);
        scanf("%d", &g);
        if (g == n) { puts("Correct!"); return 0; }
        puts(g < n ? "Too low" : "Too high");
    }
    puts("Out of tries!");
}
