#include <stdio.h>

int main(void) {
    int h, m;
    char c = 'y';
    while (c == 'y') {
        printf("hour: ");
        scanf("%d", &h);
        printf("min: ");
        scanf("%d", &m);
        if (h < 0 || h > 23 || m < 0 || m > 59) printf("error\n");
        else printf("%d:%02d%s\n", (h + 11) % 12 + 1, m, h >= 12 ? "pm" : "am");
        printf("more? ");
        scanf(" %c", &c);
    }
    return 0;
}
