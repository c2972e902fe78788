#include <stdio.h>

int main(void) {
    int size, a, b;
again:
    printf("Give the size of the shapes : ");
    scanf("%d", &size);
    if (size > 9 || size < 1) {
        printf("Sorry I cant draw that.\n\n");
        goto again;
    }
    printf("\n(a)\n");
    for (a = 1; a <= size; a++) {
        for (b = 1; b <= size - a; b++) putchar(' ');
        for (b = 1; b <= a; b++) putchar('*');
        printf(" \n");
    }
    printf("\n(b)\n");
    for (a = 1; a <= size; a++) {
        char ch = 'A';
        for (b = 1; b <= size - a; b++) putchar(' ');
        for (b = 1; b <= 2 * a - 1; b++) {
            putchar(ch);
            if (b < a) ch++;
            else ch--;
        }
        printf("\n");
    }
    printf("\n(c)\n");
    for (a = 1; a <= size; a++) {
        for (b = 1; b <= size; b++) {
            if (a == 1) putchar('*');
            else if (a == size) putchar('*');
            else if (b == 1) putchar('*');
            else if (b == size) putchar('*');
            else putchar(' ');
        }
        printf("\n");
    }
    return 0;
}
