#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *text[] = {"Which planet is the largest?", "What is the capital of Canada?", "How many bits are in a byte?",
                    "Which ocean is the deepest?", "Which metal has the symbol Fe?"};
    char *opt[5][4] = {{"Mars", "Jupiter", "Venus", "Saturn"}, {"Toronto", "Vancouver", "Ottawa", "Montreal"},
                       {"8", "4", "16", "2"}, {"Atlantic", "Indian", "Arctic", "Pacific"}, {"Lead", "Iron", "Gold", "Tin"}};
    char key[] = {'B', 'A', 'A', 'D', 'B'}, in;
    int idx[] = {0, 1, 2, 3, 4}, score = 0;
    srand(time(NULL));
    for (int i = 0; i < 5; i++) {
        int j = rand() % 5, t = idx[i];
        idx[i] = idx[j];
        idx[j] = t;
    }
    for (int i = 0; i < 5; i++) {
        printf("#%d %s\n", i + 1, text[i]);
        for (int j = 0; j < 4; j++) printf("%c) %s\n", 'A' + j, opt[i][j]);
        printf("Your guess: ");
        scanf(" %c", &in);
        if (toupper(in) == key[i]) { printf("Correct answer!\n"); score =+ 1; }
        else printf("Wrong answer! It should be %c\n", key[i]);
    }
    printf("Total: %d of 5\n", score);
    return 0;
}
