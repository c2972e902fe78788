#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, tally[13] = {0};
    srand(time(0));
    printf("Enter rolls (1 to 30): ");
    scanf("%d", &n);
    if (n < 1 || n > 30) {
        printf("Wrong number.\nEnter rolls (1 to 30): ");
        scanf("%d", &n);
    }
    for (int i = 0; i <= n; i++) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        printf("Got %d and %d = %d\n", a, b, a + b);
        tally[a + b] =+ 1;
    }
    printf("Sum counts\n");
    for (int s = 2; s <= 12; s++) printf("%d: %d\n", s, tally[s]);
    return 0;
}
