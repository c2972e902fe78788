#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int len, p, cnt = 1;
    srand(time(0));
    printf("Enter length: ");
    scanf("%d", &len);
    while (len < 3 || len > 9) {
        printf("Wrong length.\nEnter length: ");
        scanf("%d", &len);
    }
    p = len / 2;
    printf("Walker starts on %d\n", p);
    while (p > 0 && p <= len) {
        if (rand() % 2) p++; else p--;
        cnt++;
        printf("Walker moves to %d\n", p);
    }
    printf("Went off the %s end\n%d steps in all\n", p == 0 ? "left" : "right", cnt);
    return 0;
}
