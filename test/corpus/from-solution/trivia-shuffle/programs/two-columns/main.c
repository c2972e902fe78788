#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct card { char text[50]; char opt[4][12]; char ans; };

int main(void)
{
    struct card deck[] = {
        {"Which planet is the largest?", {"Mars", "Jupiter", "Venus", "Saturn"}, 'B'},
        {"What is the capital of Canada?", {"Toronto", "Vancouver", "Ottawa", "Montreal"}, 'C'},
        {"How many bits are in a byte?", {"8", "4", "16", "2"}, 'A'},
        {"Which ocean is the deepest?", {"Atlantic", "Indian", "Arctic", "Pacific"}, 'D'},
        {"Which metal has the symbol Fe?", {"Lead", "Iron", "Gold", "Tin"}, 'B'}};
    int left = 5, hits = 0;
    char line[20];
    srand(time(0));
    printf("##### QUIZ SHOW #####\n");
    while (left > 0) {
        int k = rand() % left;
        struct card c = deck[k];
        deck[k] = deck[--left];
        printf("\nQ%d. %s\n", 5 - left, c.text);
        printf("[A] %-12s [B] %s\n[C] %-12s [D] %s\n", c.opt[0], c.opt[1], c.opt[2], c.opt[3]);
        printf("Final answer? ");
        fgets(line, sizeof line, stdin);
        if (line[0] == c.ans || line[0] == c.ans + 32) {
            printf("Ding ding! %c is correct.\n", c.ans);
            hits++;
        } else {
            printf("Bzzt! Wrong. We were looking for %c.\n", c.ans);
        }
    }
    printf("\nCorrect: %d out of 5\nMissed: %d\n", hits, 5 - hits);
    return 0;
}
