#include <stdio.h>

void show(int b[]) {
    printf("\n1 2 3 4 5 6 7 8 9\n");
    for (int i = 0; i < 9; i++)
        printf("%c ", b[i] ? 'X' : '-');
    printf("\n");
}

int main() {
    int b[9] = {0}, p = 1, n, moves = 0, won = 0;
    while (!won) {
        show(b);
        printf("Player %d move (1-9): ", p);
        scanf("%d", &n);
        if (n < 1 || n > 9) { printf("Out of range!\n"); continue; }
        if (b[n - 1]) { printf("Taken!\n"); continue; }
        b[n - 1] = 1;
        moves++;
        for (int i = 0; i < 7; i++)
            if (b[i] && b[i + 1] && b[i + 2]) won = 1;
        if (!won) p = p == 1 ? 2 : 1;
    }
    show(b);
    printf("%d squares marked. Player %d won.\n", moves, p);
    return 0;
}
