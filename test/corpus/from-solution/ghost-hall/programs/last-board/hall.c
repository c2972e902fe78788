#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int px = 0, py = 0, gx = 3, gy = 0;
void draw(void) {
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 4; x++)
            printf(" %c ", x == gx && y == gy ? 'G' : x == px && y == py ? 'P' : x == 3 && y == 2 ? 'E' : '.');
        printf("\n");
    }
}
int inside(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 3; }
int main(void) {
    int moves = 0, state = 0, dx, dy;
    char key[16];
    srand(time(NULL));
    printf("P = you, G = ghost, E = exit\n\n");
    while (state == 0 && moves < 10) {
        draw();
        printf("Direction: ");
        scanf("%15s", key);
        moves++;
        dx = (key[0] == 'd') - (key[0] == 'a');
        dy = (key[0] == 's') - (key[0] == 'w');
        if (inside(px + dx, py + dy)) { px += dx; py += dy; }
        else printf("There is a wall in the way!\n");
        if (px == gx && py == gy) state = 1;
        else if (px == 3 && py == 2) state = 2;
        else {
            do { dx = rand() % 3 - 1; dy = rand() % 3 - 1; } while (abs(dx) + abs(dy) != 1 || !inside(gx + dx, gy + dy));
            gx += dx; gy += dy;
            if (gx == px && gy == py) state = 1;
        }
    }
    draw();
    if (state == 1) printf("You were caught.\n");
    else if (state == 2) printf("You got away!\n");
    else printf("The candle died.\n");
    printf("Total moves: %d\n", moves);
    return 0;
}
