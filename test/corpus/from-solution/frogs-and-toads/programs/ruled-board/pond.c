#include <stdio.h>
#include <string.h>
char p[] = "#FF TT#";
int gap = 3;
int movable(int n) {
    if (n < 1 || n > 5) return 0;
    if (p[n] == 'F' && (gap == n + 1 || (gap == n + 2 && p[n + 1] == 'T'))) return 1;
    if (p[n] == 'T' && (gap == n - 1 || (gap == n - 2 && p[n - 1] == 'F'))) return 1;
    return 0;
}
void draw() {
    printf("+---+---+---+---+---+\n");
    printf("| %c | %c | %c | %c | %c |\n", p[1], p[2], p[3], p[4], p[5]);
    printf("+---+---+---+---+---+\n  1   2   3   4   5\n");
}
int main() {
    int n, count = 0, any = 1;
    printf("*** FROGS & TOADS ***\n");
    draw();
    while (any) {
        printf("Enter a position (1-5): ");
        if (scanf("%d", &n) != 1) return 1;
        if (movable(n)) { p[gap] = p[n]; p[n] = ' '; gap = n; count++; draw(); }
        else printf("You cant move that!\n");
        any = 0;
        for (n = 1; n <= 5; n++) any += movable(n);
    }
    if (strcmp(p, "#TT FF#") == 0) printf("Solved it! Well done.\n");
    else printf("Nobody can move. You lose.\n");
    printf("You made %d moves.\n", count);
}
