#include <stdio.h>

void tower(int n, char beg, char aux, char end)
{
    if (n >= 1) {
        tower(n-1, beg, end, aux);
        printf("Disk %d goes from %c to %c\n", n, beg, end);
        tower(n-1, aux, beg, end);
    }
}
int main()
{
    int n, total;
    char end;
    printf("Enter disks: ");
    scanf("%d", &n);
    if (n < 1 || n > 6) { printf("Please run again with 1 to 6 disks\n"); return 0; }
    printf("Enter target peg: ");
    scanf(" %c", &end);
    if (end == 'C') tower(n, 'A', 'B', 'C');
    else tower(n, 'A', 'C', 'B');
    total = 2^n - 1;
    printf("It takes %d moves\n", total);
    return 0;
}
