#include <stdio.h>

static char b[] = "---------";

static void show(void) {
    for (int i = 0; i < 9; i += 3) printf("%c %c %c\n", b[i], b[i + 1], b[i + 2]);
}

static int line(char p, int start, int step) {
    return b[start] == p && b[start + step] == p && b[start + 2 * step] == p;
}

static int won(char p) {
    for (int i = 0; i < 3; i++)
        if (line(p, 3 * i, 1) || line(p, i, 3)) return 1;
    return line(p, 0, 4) || line(p, 2, 2);
}

int main(void) {
    show();
    for (int moves = 0; moves < 9;) {
        char p = moves % 2 ? 'O' : 'X';
        int r, c;
        printf("Player %c, enter row (1-3): ", p);
        if (scanf("%d", &r) != 1) return 1;
        printf("Player %c, enter column (1-3): ", p);
        if (scanf("%d", &c) != 1) return 1;
        if (r < 1 || r > 3 || c < 1 || c > 3) { puts("Off the board."); continue; }
        if (b[r * 3 + c - 4] != '-') { puts("That cell is taken."); continue; }
        b[r * 3 + c - 4] = p;
        moves++;
        show();
        if (won(p)) { printf("Player %c wins!\n", p); return 0; }
    }
    puts("It's a draw.");
    return 0;
}
