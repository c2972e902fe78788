#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, g, c;
    char ch;
    srand(time(0));
    do {
        n = rand() % 100 + 1;
        c = 0;
        printf("Guess the number between 1 to 100\n");
        do {
            scanf("%d", &g);
            c++;
            if (g > n) printf("Lower number please!\n");
            else if (g < n) printf("Higher number please!\n");
            else printf("You guessed %d in %d attempts\n", n, c);
        } while (g != n);
        printf("Do you want to continue (y/n): ");
        scanf(" %c", &ch);
    } while (ch == 'y');
    return 0;
}
