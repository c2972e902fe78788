#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int n, count[13] = {0};
    srand(time(NULL));
    printf("Rolls: ");
    while (scanf("%d", &n) == 1 && (n < 1 || n > 30))
        printf("Invalid.\nRolls: ");
    while (n--) {
        int a = rand() % 6 + 1;
        int b = rand() % 6 + 1;
        printf("%d+%d=%d\n", a, b, a + b);
        count[a + b]++;
    }
    printf("\n");
    for (int s = 2; s < 13; s++) printf("%2d | %d\n", s, count[s]);
    return 0;
}
