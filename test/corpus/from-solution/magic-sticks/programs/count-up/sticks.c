#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int used = 0, u, c;
    srand(time(0));
    printf("Rules:\n1. Pick 1 to 3 sticks\n2. Last stick loses\n");
    while (1) {
        printf("\nRemaining = %d\nEnter your pick : ", 21 - used);
        if (scanf("%d", &u) < 1) return 0;
        if (u < 1 || u > 3 || used + u > 21) { printf("Wrong entry!!\n"); continue; }
        used += u;
        if (used == 21) { printf("COMPUTER WINS\n"); break; }
        do c = 1 + rand() % 3; while (used + c > 21);
        used += c;
        printf("Computer pick : %d\n", c);
        if (used == 21) { printf("YOU WIN\n"); break; }
    }
}
