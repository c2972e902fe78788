#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int d1, d2, d3, sum = 0, pc;
    char more;
    srand(time(NULL));
    printf("*** DICE 18 ***\n");
    do {
        d1 = rand() % 6 + 1; d2 = rand() % 6 + 1;
        sum = sum + d1 + d2;
        printf("[%d] [%d]\ntotal: %d\n", d1, d2, sum);
        if (sum > 18) { printf("BUST! you lose\n"); return 0; }
        printf("more? ");
        scanf(" %c", &more);
    } while (more == 'y');
    d1 = 1 + rand() % 6; d2 = 1 + rand() % 6; d3 = 1 + rand() % 6;
    pc = d1 + d2 + d3;
    printf("computer [%d] [%d] [%d]\ncomputer total: %d\n", d1, d2, d3, pc);
    if (sum > pc) printf("you win\n");
    else if (sum == pc) printf("tie\n");
    else printf("you lose\n");
    return 0;
}
