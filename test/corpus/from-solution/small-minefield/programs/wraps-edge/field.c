#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int mine[16];
char v[17] = "################";
void show() { for (int i = 0; i < 16; i++) printf("%c%c", v[i], i % 4 == 3 ? '\n' : ' '); }
int main() {
    int off[8] = {-5, -4, -3, -1, 1, 3, 4, 5}, r, c, k = 0, left = 13;
    srand(time(NULL));
    while (k < 3) { int p = rand() % 16; if (!mine[p]) { mine[p] = 1; k++; } }
    printf("Welcome to Minefield!\n");
    while (left) {
        show();
        printf("Row: "); scanf("%d", &r);
        printf("Column: "); scanf("%d", &c);
        int p = 4 * (r - 1) + c - 1;
        if (r < 1 || r > 4 || c < 1 || c > 4) puts("That square is off the board.");
        else if (v[p] != '#') puts("That square is already open.");
        else if (mine[p]) break;
        else {
            v[p] = '0';
            for (k = 0; k < 8; k++) if (p + off[k] >= 0 && p + off[k] < 16) v[p] += mine[p + off[k]];
            left--;
        }
    }
    puts(left ? "Boom! You lose." : "You cleared the field. You win!");
    for (k = 0; k < 16; k++) if (mine[k]) v[k] = '*';
    show();
    return 0;
}
