#include <stdio.h>

/* Prints the moves for a tower of n disks and returns how many there were. */
static int hanoi(int n, char from, char to, char spare) {
    if (n == 0) return 0;
    int before = hanoi(n - 1, from, spare, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    return before + 1 + hanoi(n - 1, spare, to, from);
}

int main(void) {
    int n;
    char target;
    printf("How many disks (1-6)? ");
    if (scanf("%d", &n) != 1 || n < 1 || n > 6) {
        printf("Invalid number of disks.\n");
        return 0;
    }
    printf("Target peg (B or C)? ");
    if (scanf(" %c", &target) != 1) return 0;
    int total = hanoi(n, 'A', target, target == 'B' ? 'C' : 'B');
    printf("Total moves: %d\n", total);
    printf("Puzzle solved.\n");
    return 0;
}
