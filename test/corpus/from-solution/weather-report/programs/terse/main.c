#include <stdio.h>

int main(void) {
    int a[7], s = 0, h = 0, l = 0, n = 0;
    for (int i = 0; i < 7; i++) {
        printf("temp: ");
        scanf("%d", a + i);
        s += a[i];
        if (a[i] > a[h]) h = i;
        if (a[i] < a[l]) l = i;
    }
    for (int i = 0; i < 7; i++) n += a[i] * 7 > s;
    printf("avg %.1f, high %d, low %d, above avg %d\n", s / 7.0, a[h], a[l], n);
    return 0;
}
