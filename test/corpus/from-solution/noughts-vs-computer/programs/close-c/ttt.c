#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = "0123456789";
void draw() {
    printf("%c | %c | %c\n---------\n%c | %c | %c\n---------\n%c | %c | %c\n", b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8], b[9]);
}
int same(int x, int y, int z) { return b[x] == b[y] && b[y] == b[z]; }
int win() {
    return same(1,2,3) || same(4,5,6) || same(7,8,9) || same(1,4,7) || same(2,5,8) || same(3,6,9) || same(1,5,9) || same(3,5,7);
}
int main() {
    int t, m;
    srand(time(NULL));
    printf("Noughts and crosses\n");
    for (t = 0; t < 9 && !win(); t++) {
        if (t % 2 == 0) {
            draw();
            while (1) {
                printf("Your move (1-9): ");
                scanf("%d", &m);
                if (m >= 1 && m <= 9 && b[m] == '0' + m) break;
                printf("You cannot play there.\n");
            }
            b[m] = 'X';
        } else {
            do m = rand() % 9 + 1; while (b[m] != '0' + m);
            b[m] = 'O';
            printf("Computer picks %d.\n", m);
        }
    }
    draw();
    if (!win()) printf("It is a draw.\n");
    else if (t % 2 == 1) printf("You win!\n");
    else printf("The computer wins.\n");
    return 0;
}
