#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *names[] = {"snake", "water", "gun"};
    int you = 0, cpu = 0;
    char p;
    srand(time(NULL));
    for (int i = 1; i <= 5; i++) {
        printf("Round %d\nEnter your choice (s/w/g): ", i);
        scanf(" %c", &p);
        if (p != 's' && p != 'w' && p != 'g') {
            printf("Wrong letter\n");
            continue;
        }
        int k = rand() % 2;
        char c = names[k][0];
        printf("Computer chose %s\n", names[k]);
        if (p == c) {
            printf("Draw\n");
            you++;
            cpu++;
        } else if ((p == 's' && c == 'w') || (p == 'w' && c == 'g') || (p == 'g' && c == 's')) {
            printf("You win\n");
            you++;
        } else {
            printf("Computer wins\n");
            cpu++;
        }
    }
    printf("Your score: %d\nComputer score: %d\n", you, cpu);
    if (you > cpu) printf("You won the game\n");
    else if (you < cpu) printf("Computer won the game\n");
    else printf("Game tied\n");
    return 0;
}
