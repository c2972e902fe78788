#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static char board[] = " ..........";

static int fits(int n) { return n >= 1 && n <= 9 && board[n] == '.' && board[n + 1] == '.'; }

static int places(int *list) {
    int count = 0;
    for (int n = 1; n <= 9; n++)
        if (fits(n)) list[count++] = n;
    return count;
}

static void show(void) {
    printf("Board:");
    for (int n = 1; n <= 10; n++) printf(" %c", board[n]);
    printf("\n");
}

int main(void) {
    int list[9], n;
    srand(time(NULL));
    show();
    for (;;) {
        printf("Left square (1-9): ");
        if (scanf("%d", &n) != 1) return 1;
        if (!fits(n)) { puts("That does not fit."); continue; }
        board[n] = board[n + 1] = 'X';
        show();
        int count = places(list);
        if (count == 0) { puts("You win!"); return 0; }
        n = list[rand() % count];
        printf("Computer plays %d.\n", n);
        board[n] = board[n + 1] = 'O';
        show();
        if (places(list) == 0) { puts("The computer wins!"); return 0; }
    }
}
