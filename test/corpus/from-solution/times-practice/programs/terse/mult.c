#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, i, a, b, x, missed = 0;
    char *msg[4] = {"good", "great", "nice", "perfect"};
    srand(time(0));
    printf("questions: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        a = rand() % 9 + 1;
        b = rand() % 9 + 1;
        printf("%dx%d=", a, b);
        scanf("%d", &x);
        if (x != a * b) missed++;
        while (x != a * b) {
            printf("wrong\n%dx%d=", a, b);
            if (scanf("%d", &x) != 1) return 1;
        }
        printf("%s\n", msg[rand() % 4]);
    }
    printf("score %d/%d\n", n - missed, n);
    return 0;
}
