#include <stdio.h>

void out(int n, char *w) {
    if (n == 1) printf("%d %s\n", n, w);
    else if (n > 1) printf("%d %ss\n", n, w);
}

int main() {
    int total;
    printf("Input cents: ");
    scanf("%d", &total);
    if (total < 0) {
        printf("Cannot be negative\n");
        return 0;
    }
    out(total / 100, "dollar");
    out(total % 100 / 25, "quarter");
    out(total % 100 % 25 / 10, "dime");
    out(total % 100 % 10 / 5, "nickel");
    out(total % 5, "penny");
    return 0;
}
