#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char list[5][7] = {"planet", "garden", "window", "basket", "monkey"}, mix[7], in[40], yn = 'y';
    int score = 0;
    srand(time(NULL));
    while (yn == 'y') {
        int k = rand() % 5, hints = 0;
        strcpy(mix, list[k]);
        for (int i = 0; i < 5; i++) { int j = i + rand() % (6 - i); char t = mix[i]; mix[i] = mix[j]; mix[j] = t; }
        while (1) {
            printf("Scrambled word: %s\nEnter word: ", mix);
            scanf("%39s", in);
            if (!strcmp(in, "hint")) { hints++; printf("HINT: %c_____\n", list[k][0]); }
            else if (!strcmp(in, "skip")) { printf("Skipped. Answer: %s\n", list[k]); break; }
            else if (!strcmp(in, list[k])) {
                int p = hints > 3 ? 0 : 10 - 3 * hints;
                score += p;
                printf("Well done! Points this round: %d\n", p);
                break;
            } else printf("Wrong answer\n");
        }
        printf("SCORE = %d\nContinue (y/n): ", score);
        scanf(" %c", &yn);
    }
    printf("GAME OVER\n");
    return 0;
}
