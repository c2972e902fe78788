#include <stdio.h>
int main() {
    char a, b;
    printf("Enter a letter: ");
    scanf(" %c", &a);
    if (a >= 'A' && a < 'Z')
        b = a + 32;
    else
        b = a - 32;
    printf("%c has code %d\n", a, a);
    printf("other case %c has code %d\n", b, b);
    return 0;
}
