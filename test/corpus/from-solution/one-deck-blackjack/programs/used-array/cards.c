#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int used[4][13];
const char *face[13] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const char *suit[4] = {"Hearts","Diamonds","Clubs","Spades"};

/* picks a card that is not used yet, prints it and adds it to the total */
void draw(int *total, int *aces)
{
    int s, f;
    do {
        s = rand() % 4;
        f = rand() % 13;
    } while (used[s][f]);
    used[s][f] = 1;
    printf("\t%s of %s\n", face[f], suit[s]);
    if (f == 0) { *total += 11; (*aces)++; }
    else if (f > 9) *total += 10;
    else *total += f + 1;
    while (*total > 21 && *aces > 0) { *total -= 10; (*aces)--; }
}

int main(void)
{
    int win = 0, lose = 0, tie = 0, i, j;
    char ch;
    srand(time(NULL));
    do {
        int p = 0, pa = 0, d = 0, da = 0;
        for (i = 0; i < 4; i++)
            for (j = 0; j < 13; j++)
                used[i][j] = 0;
        printf("Player's hand:\n");
        draw(&p, &pa);
        draw(&p, &pa);
        printf("Player total = %d\n", p);
        printf("Dealer's hand:\n");
        draw(&d, &da);
        printf("\t(hidden)\n");
        while (p < 21) {
            printf("Enter h for hit, s for stand: ");
            scanf(" %c", &ch);
            if (ch == 's') break;
            draw(&p, &pa);
            printf("Player total = %d\n", p);
        }
        if (p > 21) {
            printf("Over 21. PLAYER LOSES\n");
            lose++;
        } else {
            printf("Dealer's hidden card:\n");
            draw(&d, &da);
            while (d < 17) {
                printf("Dealer hits:\n");
                draw(&d, &da);
            }
            printf("Dealer total = %d\n", d);
            if (d > 21 || p > d) { printf("PLAYER WINS\n"); win++; }
            else if (p == d) { printf("TIE GAME\n"); tie++; }
            else { printf("PLAYER LOSES\n"); lose++; }
        }
        printf("Another game (y/n): ");
        scanf(" %c", &ch);
    } while (ch == 'y');
    printf("Wins   %d\nLosses %d\nTies   %d\n", win, lose, tie);
    return 0;
}
