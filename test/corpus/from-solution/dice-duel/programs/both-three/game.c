#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char buf[50];
    int you = 0, com = 0;
    srand(time(NULL));
    while (you < 3 || com < 3) {
        printf("ENTER = roll\n");
        if (!fgets(buf, 50, stdin)) break;
        int a = rand()%6+1, b = rand()%6+1, c = rand()%6+1, d = rand()%6+1;
        printf("you %d,%d (%d) vs computer %d,%d (%d)\n", a, b, a+b, c, d, c+d);
        if (a+b > c+d) { you++; printf("you win\n"); }
        else if (a+b < c+d) { com++; printf("computer wins\n"); }
        else printf("tie\n");
        printf("score %d-%d\n", you, com);
    }
    printf(you < com ? "You won the duel\n" : "Computer won the duel\n");
}
