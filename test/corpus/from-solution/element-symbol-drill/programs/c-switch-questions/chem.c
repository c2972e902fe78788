#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

int score = 0;

void check(char right[]) {
    char ans[32];
    scanf("%31s", ans);
    if (strcasecmp(ans, right) == 0) {
        printf("Right, it is %s\n\n", right);
        score++;
    } else {
        printf("Wrong, it is %s\n\n", right);
    }
}

int main() {
    int order[8] = {1,2,3,4,5,6,7,8};
    int num;
    srand(time(0));
    for (int i = 7; i > 0; i--) {
        int k = rand() % (i+1);
        int t = order[k]; order[k] = order[i]; order[i] = t;
    }
    printf("How many questions would you like? ");
    scanf("%d", &num);
    while (num > 8 || num < 1) {
        printf("Only 1-8 is allowed. How many questions would you like? ");
        scanf("%d", &num);
    }
    for (int i = 0; i < num; i++) {
        switch (order[i]) {
        case 1: printf("What is the symbol for gold? "); check("Au"); break;
        case 2: printf("What is the symbol for silver? "); check("Ag"); break;
        case 3: printf("Whats the symbol for iron? "); check("Fe"); break;
        case 4: printf("What is the chemical symbol for sodium? "); check("Na"); break;
        case 5: printf("What is the symbol of potassium? "); check("K"); break;
        case 6: printf("Which symbol is used for lead? "); check("Pb"); break;
        case 7: printf("What is the symbol for copper ? "); check("Cu"); break;
        case 8: printf("what is the symbol for tin? "); check("Sn"); break;
        }
    }
    printf("You scored %d/%d = %.1lf%%\n", score, num, score * 100.0 / num);
    return 0;
}
