#include <stdio.h>
#include <string.h>
#include <ctype.h>

int check(char s[]) {
    int n = strlen(s);
    for (int i = 0; i < n; i++) {
        if (tolower(s[i]) == tolower(s[n-1-i]))
            return 1;
        else
            return 0;
    }
    return 1;
}

int main() {
    char s[50], c;
    do {
        int v = 0;
        printf("Type a word: ");
        scanf("%49s", s);
        printf("reversed -> ");
        for (int i = strlen(s) - 1; i >= 0; i--) {
            putchar(s[i]);
            if (strchr("aeiou", tolower(s[i]))) v++;
        }
        printf("\npalindrome -> %s\n", check(s) ? "YES" : "NO");
        printf("vowels -> %d\n", v);
        printf("go again? y/n: ");
        scanf(" %c", &c);
    } while (c == 'y');
    return 0;
}
