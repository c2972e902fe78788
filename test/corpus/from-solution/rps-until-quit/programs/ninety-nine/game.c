#include <stdio.h>
#include <stdlib.h>
#include <time.h>
// 1 win, 0 lose, -1 draw
int game(char you, char comp)
{
    if (you == comp) return -1;
    if (you == 'r' && comp == 's') return 1;
    if (you == 's' && comp == 'p') return 1;
    if (you == 'p' && comp == 'r') return 1;
    return 0;
}
int main()
{
    char you, comp;
    int w = 0, l = 0, d = 0;
    srand(time(NULL));
    while (1) {
        printf("\n\tEnter r for ROCK, p for PAPER, s for SCISSORS, q to exit\n\t");
        scanf(" %c", &you);
        if (you >= 'A' && you <= 'Z') you += 32;
        if (you == 'q') break;
        if (you != 'r' && you != 'p' && you != 's') { printf("\tInvalid input!!\n"); continue; }
        int n = rand() % 99;
        if (n < 33) { comp = 'r'; printf("\tComputer choosed rock\n"); }
        else if (n < 66) { comp = 'p'; printf("\tComputer choosed paper\n"); }
        else { comp = 's'; printf("\tComputer choosed scissors\n"); }
        int res = game(you, comp);
        if (res == -1) { printf("\tGame Draw!\n"); d++; }
        else if (res == 1) { printf("\tWow! You have won!\n"); w++; }
        else { printf("\tOh! You have lost!\n"); l++; }
        printf("\tYOU %d : %d COMPUTER\n", w, l);
    }
    printf("\n\tYou won %d, lost %d and drew %d games\n", w, l, d);
    return 0;
}
