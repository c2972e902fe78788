#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void swap(char a, char b) { char t = a; a = b; b = t; }
int main() {
    char d[] = "JQKJQK";
    int m[6] = {0}, t = 0, p = 0, a, b;
    srand(time(NULL));
    for (int i = 5; i > 0; i--) swap(d[i], d[rand() % (i + 1)]);
    while (t < 12 && p < 3) {
        printf("Turn %d\n", ++t);
        for (int i = 0; i < 6; i++) printf("%c ", m[i] ? d[i] : '*');
        printf("\n1st card: "); scanf("%d", &a);
        printf("2nd card: "); scanf("%d", &b);
        a--; b--;
        if (a == b || m[a] || m[b]) { puts("Invalid cards."); continue; }
        printf("They are %c and %c\n", d[a], d[b]);
        if (d[a] == d[b]) { puts("Matched!"); m[a] = m[b] = 1; p++; }
        else puts("Not matched.");
    }
    if (p == 3) printf("You win in %d turns\n", t);
    else printf("You lose, %d pairs found\n", p);
    for (int i = 0; i < 6; i++) printf("%c ", d[i]);
    puts("");
}
