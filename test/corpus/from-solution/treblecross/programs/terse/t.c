#include <stdio.h>
#include <string.h>

int main(void) {
    char r[] = "---------";
    int k = 0, n;
    while (strstr(r, "XXX") == NULL) {
        printf("%s\nplayer %d: ", r, k % 2 + 1);
        scanf("%d", &n);
        if (n > 0 && n < 10 && r[n - 1] == '-') {
            r[n - 1] = 'X';
            k++;
        } else
            puts("bad move");
    }
    printf("%s\nwinner: player %d\nmarked: %d\n", r, 2 - k % 2, k);
    return 0;
}
