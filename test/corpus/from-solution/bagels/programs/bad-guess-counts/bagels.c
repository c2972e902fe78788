#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int s[3], n;
    srand(time(NULL));
    s[0] = 1 + rand() % 9;
    do s[1] = rand() % 10; while (s[1] == s[0]);
    do s[2] = rand() % 10; while (s[2] == s[0] || s[2] == s[1]);
    int secret = 100 * s[0] + 10 * s[1] + s[2];
    for (int t = 1; t <= 10; t++) {
        printf("Try %d: ", t);
        scanf("%d", &n);
        if (n < 100 || n > 999) { printf("Invalid guess.\n"); continue; }
        if (n == secret) { printf("You won in %d tries!\n", t); return 0; }
        int g[3] = {n / 100, n / 10 % 10, n % 10}, shown = 0;
        for (int i = 0; i < 3; i++)
            if (g[i] == s[i]) { printf("Fermi "); shown++; }
        for (int i = 0; i < 3; i++)
            if (g[i] == s[(i + 1) % 3] || g[i] == s[(i + 2) % 3]) { printf("Pico "); shown++; }
        if (!shown) printf("Bagels");
        printf("\n");
    }
    printf("You lost. Answer: %d\n", secret);
    return 0;
}
