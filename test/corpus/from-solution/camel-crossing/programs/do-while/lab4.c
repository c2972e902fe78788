#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int you = 20, them = 0, drinks = 3, thirst = 0, tired = 0, over = 0;
    char op;
    srand((unsigned) time(NULL));
    printf("*** CAMEL ***\n");
    do {
        int moved = 0, step;
        printf("\nA: Drink\nB: Walk\nC: Gallop\nD: Rest\nE: Status\nQ: Quit\nEnter option: ");
        if (scanf(" %c", &op) != 1) return 0;
        switch (op) {
        case 'A': case 'a':
            if (drinks > 0) { drinks--; thirst = 0; printf("You drank from the canteen."); }
            else printf("There is no more water.");
            break;
        case 'B': case 'b':
            step = 5 + rand() % 8;
            you += step; thirst++; tired++; moved = 1;
            printf("You walked %d miles.", step);
            break;
        case 'C': case 'c':
            step = 10 + rand() % 11;
            you += step; thirst++; tired += 1 + rand() % 3; moved = 1;
            printf("You galloped %d miles.", step);
            break;
        case 'D': case 'd':
            tired = 0; moved = 1;
            printf("The camel rested.");
            break;
        case 'E': case 'e':
            printf("Traveled %d miles\nDrinks remaining %d\nBandits %d miles behind", you - 20, drinks, you - them);
            break;
        case 'Q': case 'q':
            over = 1;
            printf("Bye!");
        }
        if (moved) {
            them += 7 + rand() % 8;
            over = 1;
            if (you >= 120) printf(" You are across, you won!");
            else if (thirst > 5) printf(" You have died of thirst!");
            else if (tired > 7) printf(" Your camel has collapsed!");
            else if (them >= you) printf(" You have been caught!");
            else { over = 0; if (thirst > 3) printf(" You are thirsty!"); }
        }
        printf("\n");
    } while (!over);
    return 0;
}
