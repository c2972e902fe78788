#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(void)
{
    char word[64], rev[64], again = 'y';
    while (again == 'y') {
        int i, n, pal = 1, v = 0;
        printf("Enter a word: ");
        scanf("%63s", word);
        n = strlen(word);
        for (i = 0; i < n; i++) {
            char c = tolower(word[i]);
            rev[i] = word[n - 1 - i];
            if (c != tolower(rev[i])) pal = 0;
            if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') v++;
        }
        rev[n] = '\0';
        printf("Reversed: %s\n", rev);
        printf("Palindrome: %s\n", pal ? "Yes" : "No");
        printf("Vowels: %d\n", v);
        printf("Check another word (y/n)? ");
        scanf(" %c", &again);
    }
    printf("Goodbye.\n");
    return 0;
}
