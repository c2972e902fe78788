#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main() {
    char str[256];
    int vowels = 0, cons = 0, digits = 0, spaces = 0;
    puts("CS 101 - Lab 8");
    printf("Input the string : ");
    fgets(str, sizeof str, stdin);
    for (char *p = str; *p; p++) {
        if (isalpha(*p)) {
            if (strchr("aeiou", tolower(*p))) vowels++;
            else cons++;
        }
        if (isdigit(*p)) digits++;
        if (*p == ' ') spaces++;
    }
    puts("*********************");
    printf("* Vowels........%3d *\n* Consonants....%3d *\n", vowels, cons);
    printf("* Digits........%3d *\n* Spaces........%3d *\n", digits, spaces);
    puts("*********************");
    puts("Have a nice day!");
    return 0;
}
