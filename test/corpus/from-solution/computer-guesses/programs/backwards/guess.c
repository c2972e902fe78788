#include <stdio.h>

int main() {
    int l = 1, h = 100, count = 0;
    char ch;
    printf("I will guess your number (1-100)\n");
    while (l <= h) {
        int m = (l + h) / 2;
        printf("Is it %d?\nType h if too high, l if too low, c if correct: ", m);
        scanf(" %c", &ch);
        switch (ch) {
        case 'h': l = m + 1; count++; break;
        case 'l': h = m - 1; count++; break;
        case 'c': printf("Got it, %d, after %d guesses\n", m, count); return 0;
        default: printf("Wrong key\n");
        }
    }
    printf("Not possible!\n");
    return 0;
}
