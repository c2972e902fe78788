#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char b[] = "..........";
    int n;
    srand(time(0));
    puts(b);
    while (1) {
        printf("move: ");
        scanf("%d", &n);
        if (n < 1 || n > 9 || b[n - 1] != '.' || b[n] != '.') { puts("no fit"); continue; }
        b[n - 1] = b[n] = 'X';
        puts(b);
        if (!strstr(b, "..")) { puts("you win"); break; }
        do n = rand() % 9; while (b[n] != '.' || b[n + 1] != '.');
        printf("cpu %d\n", n + 1);
        b[n] = b[n + 1] = 'O';
        puts(b);
        if (!strstr(b, "..")) { puts("cpu wins"); break; }
    }
}
