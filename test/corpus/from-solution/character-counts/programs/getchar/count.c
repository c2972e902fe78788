#include <ctype.h>
#include <stdio.h>

int main(void) {
    int ch, v = 0, c = 0, d = 0, s = 0;
    printf("Text: ");
    while ((ch = getchar()) != '\n' && ch != EOF) {
        ch = tolower(ch);
        if (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u') v++;
        else if (ch >= 'a' && ch <= 'z') c++;
        else if (ch >= '0' && ch <= '9') d++;
        else if (ch == ' ') s++;
    }
    printf("vowels=%d consonants=%d\ndigits=%d spaces=%d\n", v, c, d, s);
    return 0;
}
