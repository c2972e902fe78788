#include <stdio.h>
#include <ctype.h>
int main(void) {
    char in[128], t[128], yn[8] = "y";
    while (yn[0] == 'y') {
        int len = 0, pal = 1;
        printf("Phrase to check: ");
        fgets(in, sizeof in, stdin);
        for (int i = 0; in[i]; i++)
            if (isalnum(in[i])) t[len++] = tolower(in[i]);
        for (int i = 0; i < len; i++) {
            if (t[i] == t[len - 1 - i]) pal = 1;
            else pal = 0;
        }
        printf("Palindrome: %s\n", pal ? "yes" : "no");
        printf("Again (y/n)? ");
        fgets(yn, sizeof yn, stdin);
    }
    return 0;
}
