#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int percent(void) { return rand() % 100 + 1; }
int main(void) {
    int points = 0, count = 0, choice, need, value;
    srand(time(NULL));
    printf("ARCHERY GAME\nGold: 20+  Silver: 10+\n");
    for (int n = 1; n <= 5; n++) {
        int windy = percent() <= 30;
        printf("\nArrow number %d\nThe wether is %s\nWhich target? (1) near (2) far: ", n, windy ? "windy" : "calm");
        scanf("%d", &choice);
        if (choice == 1) { need = windy ? 60 : 80; value = 3; }
        else { need = windy ? 20 : 50; value = 7; }
        int roll = percent();
        printf("Rolled %d, needed %d or under.\n", roll, need);
        if (roll <= need) { points += value; count++; printf("Its a hit!\n"); }
        else printf("Its a miss!\n");
        printf("You have %d points\n", points);
    }
    printf("\nArrows on target: %d\n", count);
    if (points >= 20) printf("You won gold\n");
    else if (points >= 10) printf("You won silver\n");
    else printf("You won no medal\n");
    return 0;
}
