#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int g, n;
    srand(time(NULL));
    n = rand() % 90 + 10;
    printf("LOTTERY\n-------\nnumber: ");
    scanf("%d", &g);
    if (g < 10 || g > 99) { puts("thats not two digits"); return 0; }
    printf("drawn: %d\n", n);
    if (g == n) puts("you win $10000");
    else if (g == n%10*10 + n/10) puts("you win $3000");
    else if (g/10==n/10 || g/10==n%10 || g%10==n/10 || g%10==n%10) puts("you win $1000");
    else puts("you lose");
    return 0;
}
