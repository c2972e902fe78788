#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char names[52][4];
char *deck[52], *hand[16];
int size;
void show(const char *label) {
    printf("%s", label);
    for (int i = 0; i < size; i++) printf(" [%s]", hand[i]);
    printf("\n");
}
int main(void) {
    char *rk[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    int used = 5, choice;
    srand(time(NULL));
    for (int i = 0; i < 52; i++) {
        int j = rand() % (i + 1);
        sprintf(names[i], "%s%c", rk[i / 4], "DCHS"[i % 4]);
        deck[i] = deck[j];
        deck[j] = names[i];
    }
    for (size = 0; size < 4; size++) hand[size] = deck[size];
    char *top = deck[4];
    printf("Welcome to Crazy Eights!\n");
    for (int t = 1; t <= 10; t++) {
        printf("Card to match: [%s]\n", top);
        show("Hand:");
        printf("Choose 1-%d or 0 to draw: ", size);
        scanf("%d", &choice);
        if (choice == 0) { printf("You take [%s] from the deck.\n", deck[used]); hand[size++] = deck[used++]; }
        else if (choice > size) printf("Out of range.\n");
        else {
            char *c = hand[choice - 1];
            if (*c == '8' || *c == *top || c[strlen(c) - 1] == top[strlen(top) - 1]) {
                top = c;
                printf("You put down [%s].\n", c);
                for (int i = choice; i < size; i++) hand[i - 1] = hand[i];
                size--;
            } else printf("You can't play that card.\n");
        }
        if (size == 0) { printf("Victory in %d turns!\n", t); return 0; }
    }
    show("Final hand:");
    printf("The game is over with %d cards left.\n", size);
}
